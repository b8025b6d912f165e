// Right.
use std::io::BufRead;

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn main() {
    for line in std::io::stdin().lock().lines() {
        let sizes: Vec<u32> = line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        if sizes[0] == 0 {
            break;
        }
        match sizes[0] / gcd(sizes[1], sizes[2]) {
            units if units % 2 == 0 => println!("{}", units - 1),
            _ => println!("NO"),
        }
    }
}
