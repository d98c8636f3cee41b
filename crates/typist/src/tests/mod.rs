mod bitwise;
mod local_check;
mod skeletons;
