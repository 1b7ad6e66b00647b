// A right program in Rust.
use std::io::{self, Read};

/// Returns the fewest throws that win, or `best` if no route is shorter than that.
fn fewest(board: &mut [Vec<usize>], y: usize, x: usize, made: usize, mut best: usize) -> usize {
    // Adding usize::MAX takes 1 away, and leads from 0 to beyond the board.
    for (dy, dx) in [(1, 0), (0, 1), (usize::MAX, 0), (0, usize::MAX)] {
        let (mut row, mut column) = (y, x);
        while made + 1 < best {
            let (next_row, next_column) = (row.wrapping_add(dy), column.wrapping_add(dx));
            match board.get(next_row).and_then(|cells| cells.get(next_column)) {
                Some(0 | 2) => (row, column) = (next_row, next_column),
                Some(3) => best = made + 1,
                Some(1) if (row, column) != (y, x) => {
                    board[next_row][next_column] = 0;
                    best = fewest(board, row, column, made + 1, best);
                    board[next_row][next_column] = 1;
                    break;
                }
                _ => break,
            }
        }
    }
    best
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    while let (Some(width @ 1..), Some(height)) = (numbers.next(), numbers.next()) {
        let cells: Vec<usize> = numbers.by_ref().take(width * height).collect();
        let start = cells.iter().position(|&cell| cell == 2).unwrap();
        let mut board: Vec<Vec<usize>> = cells.chunks(width).map(<[usize]>::to_vec).collect();
        match fewest(&mut board, start / width, start % width, 0, 11) {
            11 => println!("-1"),
            throws => println!("{}", throws),
        }
    }
}
