use std::fs;
use std::path::Path;
use std::sync::mpsc;

use fewest_core::ErrorKind;
use fewest_records::{Record, ResultFile};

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
