use std::fs;
use std::path::Path;
use std::sync::mpsc;

use fewest_core::ErrorKind;
use fewest_records::{Guard, Record, ResultFile};

use crate::{HEADER, ROW, record, today};

fn create(path: &Path) -> ResultFile<Record> {
    ResultFile::create(path, |line| panic!("{line}")).unwrap()
}

/// Writes one row, and gives what the user was told.
fn write_a_row(path: &Path) -> String {
    let (sender, told) = mpsc::channel();
    let tell = move |line: &str| sender.send(line.to_owned()).unwrap();
    let mut file = ResultFile::create(path, tell).unwrap();
    file.write(&[record()]).unwrap();
    file.finish().unwrap();
    told.iter().collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn nothing_changes_before_the_first_row_or_the_finish() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("runs.csv");
    create(&path).write(&[]).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let earlier = format!("{HEADER}{ROW}{ROW}");
    fs::write(&path, &earlier).unwrap();
    create(&path).write(&[]).unwrap();
    assert_eq!(read(&path), earlier);
    assert_eq!(write_a_row(&path), "");
    assert_eq!(read(&path), today(&format!("{HEADER}{ROW}")));
    create(&path).finish().unwrap();
    assert_eq!(read(&path), today(HEADER));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_users_file_is_moved_to_a_free_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marks.csv");
    let result = today(&format!("{HEADER}{ROW}"));
    let theirs = [
        ("marks.csv.bak", "name,mark\n".to_owned()),
        ("marks.csv.2.bak", result.replace('\n', ",note\n")),
        ("marks.csv.3.bak", format!("{result}# on battery\n")),
        ("marks.csv.4.bak", format!("Week 3\n{result}")),
    ];
    for (backup, text) in &theirs {
        fs::write(&path, text).unwrap();
        assert!(write_a_row(&path).ends_with(backup));
        assert_eq!(read(&path), result);
    }
    for (backup, text) in theirs {
        assert_eq!(read(folder.path().join(backup)), text);
    }
}

#[test]
fn a_second_run_is_refused_while_the_first_writes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("runs.csv");
    let (mut first, mut second) = (create(&path), create(&path));
    first.write(&[record()]).unwrap();
    let third = ResultFile::<Record>::create(&path, |_| {});
    for error in [second.write(&[record()]).err(), third.err()] {
        assert!(
            error
                .unwrap()
                .to_string()
                .contains("another run is writing it")
        );
    }
    first.write(&[record()]).unwrap();
    assert_eq!(read(&path), today(&format!("{HEADER}{ROW}{ROW}")));
}

#[test]
fn runs_on_one_folder_take_turns_and_a_failed_one_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let guard = Guard {
        verb: "report",
        setting: "out",
    };
    let write = |names: [&str; 2], text: &str| {
        let is_there = |name: &&String| folder.path().join(name).exists();
        let ours = |new: &[String]| new.iter().filter(is_there).cloned().collect();
        guard.write_folder(
            folder.path(),
            &names.map(|it| (it.to_owned(), text.to_owned())),
            &ours,
        )
    };
    std::thread::scope(|scope| {
        for text in ["1", "2", "3"] {
            scope.spawn(move || (0..30).for_each(|_| write(["a", "b"], text).unwrap()));
        }
    });
    assert!(write(["a", "no/such"], "4").is_err());
    assert_eq!(read(folder.path().join("a")), read(folder.path().join("b")));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["", "no/such.csv"] {
        let file = ResultFile::<Record>::create(&folder.path().join(name), |_| {});
        assert_eq!(file.err().unwrap().kind(), ErrorKind::Io);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, backup] = ["link", "target", "target.bak"].map(|it| folder.path().join(it));
    std::os::unix::fs::symlink("target", &link).unwrap();
    assert_eq!(write_a_row(&link), "");
    fs::write(&target, "mine").unwrap();
    assert!(write_a_row(&link).ends_with("target.bak"));
    assert!(link.is_symlink());
    assert_eq!(
        [read(target), read(backup)],
        [&today(&format!("{HEADER}{ROW}")), "mine"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_gets_the_rows_and_is_not_read() {
    use std::os::fd::AsRawFd;

    let (reader, writer) = std::io::pipe().unwrap();
    assert_eq!(
        write_a_row(format!("/dev/fd/{}", writer.as_raw_fd()).as_ref()),
        ""
    );
    drop(writer);
    assert_eq!(
        std::io::read_to_string(reader).unwrap(),
        today(&format!("{HEADER}{ROW}"))
    );
}
