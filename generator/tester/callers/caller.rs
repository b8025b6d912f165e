// The main program after a Rust solution that is only a function. README.md gives the protocol.
// It imports nothing at the top, where the solution's names are.

fn main() {
    use std::io::{Read as _, Write as _};
    use std::os::unix::io::{AsRawFd as _, FromRawFd as _};
    extern "C" {
        fn dup(descriptor: i32) -> i32;
        fn dup2(from: i32, to: i32) -> i32;
    }

    let mut answers = unsafe { std::fs::File::from_raw_fd(dup(1)) };
    let nowhere = std::fs::OpenOptions::new().write(true).open("/dev/null").unwrap();
    unsafe { dup2(nowhere.as_raw_fd(), 1) };

    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let call = |x: i32, y: i32, target: i32| JUGBASE_CALL(x as _, y as _, target as _);
    for case in numbers.chunks(3) {
        let (x, y, target) = (case[0], case[1], case[2]);
        let mut line: Vec<u8> = if target > 0 {
            call(x, y, target).to_string().into_bytes()
        } else {
            (1..=-target).map(|each| b'0' + call(x, y, each) as u8).collect()
        };
        line.push(b'\n');
        answers.write_all(&line).unwrap();
    }
}
