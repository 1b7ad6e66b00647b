import java.util.Scanner;

/** A correct solution. */
public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static int[][] cells;

    static int at(int x, int y) {
        return y < 0 || y >= cells.length || x < 0 || x >= cells[0].length ? -1 : cells[y][x];
    }

    static boolean wins(int x, int y, int throwsLeft) {
        for (int d = 0; d < 4 && throwsLeft > 0; d++) {
            int n = 1;
            while (at(x + n * DX[d], y + n * DY[d]) % 2 == 0) n++;
            int hx = x + n * DX[d], hy = y + n * DY[d];
            if (at(hx, hy) == 3) return true;
            if (at(hx, hy) == 1 && n > 1) {
                cells[hy][hx] = 0;
                boolean won = wins(hx - DX[d], hy - DY[d], throwsLeft - 1);
                cells[hy][hx] = 1;
                if (won) return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int width = in.nextInt(); width > 0; width = in.nextInt()) {
            cells = new int[in.nextInt()][width];
            int startX = 0, startY = 0, answer = 1;
            for (int y = 0; y < cells.length; y++) {
                for (int x = 0; x < width; x++) {
                    cells[y][x] = in.nextInt();
                    if (cells[y][x] == 2) {
                        startX = x;
                        startY = y;
                    }
                }
            }
            while (answer <= 10 && !wins(startX, startY, answer)) answer++;
            System.out.println(answer <= 10 ? answer : -1);
        }
    }
}
