import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** A right solution that frames the board. */
public class Rink {
    static StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));
    int[][] map;
    int fewest = 11;

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    void slide(int r, int c, int dr, int dc, int shots) {
        if (map[r + dr][c + dc] == 2) return;
        while (map[r + dr][c + dc] == 1 || map[r + dr][c + dc] == 3) {
            r += dr;
            c += dc;
        }
        if (map[r + dr][c + dc] == 4 && shots < fewest) fewest = shots;
        if (map[r + dr][c + dc] == 2) {
            map[r + dr][c + dc] = 1;
            shoot(r, c, shots + 1);
            map[r + dr][c + dc] = 2;
        }
    }

    void shoot(int r, int c, int shots) {
        if (shots >= fewest) return;
        slide(r, c, 0, 1, shots);
        slide(r, c, 1, 0, shots);
        slide(r, c, 0, -1, shots);
        slide(r, c, -1, 0, shots);
    }

    public static void main(String[] args) throws IOException {
        for (int w = next(), h = next(); w > 0; w = next(), h = next()) {
            Rink rink = new Rink();
            rink.map = new int[h + 2][w + 2];
            int sr = 0, sc = 0;
            for (int r = 1; r <= h; r++) {
                for (int c = 1; c <= w; c++) {
                    rink.map[r][c] = next() + 1;
                    if (rink.map[r][c] == 3) {
                        sr = r;
                        sc = c;
                    }
                }
            }
            rink.shoot(sr, sc, 1);
            System.out.println(rink.fewest > 10 ? -1 : rink.fewest);
        }
    }
}
