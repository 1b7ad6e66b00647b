// Curling 2.0: this reads the boards, and prints -1 for each.
import java.util.Scanner;

public class Main {
    // Returns the fewest throws that win, or -1.
    // board[row][column] is 0 for ice, 1 for a block, 2 for the start and 3 for the goal.
    static int solve(int[][] board) {
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int width = in.nextInt();
            int height = in.nextInt();
            if (width == 0) {
                break;
            }
            int[][] board = new int[height][width];
            for (int row = 0; row < height; row++) {
                for (int column = 0; column < width; column++) {
                    board[row][column] = in.nextInt();
                }
            }
            System.out.println(solve(board));
        }
    }
}
