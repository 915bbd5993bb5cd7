// Guns by Kuhn's algorithm, with the marks shared by all searches of a round.
import java.util.*;

public class Guns {
    static char[][] map;
    static int[] mate, seen;
    static int rows, columns, stamp;

    static int target(int y, int x, int way) {
        int dy = way / 2 * 2 - 1, dx = way % 2 * 2 - 1, ty = y + 2 * dy, tx = x + 2 * dx;
        if (ty < 0 || ty >= rows || tx < 0 || tx >= columns || map[ty][tx] != 'F') return -1;
        return map[y + dy][x + dx] == 'P' ? -1 : ty * columns + tx;
    }

    static boolean augment(int cell) {
        for (int step = 0; step < 8; step++) {
            int next = target(cell / columns, cell % columns, (step + stamp) % 4);
            if (next < 0 || seen[next] == stamp || step < 4 && mate[next] >= 0) continue;
            seen[next] = stamp;
            if (mate[next] < 0 || augment(mate[next])) {
                mate[next] = cell;
                return true;
            }
        }
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while ((rows = Integer.parseInt(input.next())) > 0) {
            columns = Integer.parseInt(input.next());
            int cells = rows * columns, usable = 0, pairs = 0, before = -1;
            map = new char[rows][];
            for (int y = 0; y < rows; y++) map[y] = input.next().toCharArray();
            for (int cell = 0; cell < cells; cell++)
                for (int way = 0; way < 4 && map[cell / columns][cell % columns] == 'G'; way++) {
                    int next = target(cell / columns, cell % columns, way);
                    if (next >= 0) map[next / columns][next % columns] = 'x';
                }
            Arrays.fill(mate = new int[cells], -1);
            seen = new int[cells];
            boolean[] taken = new boolean[cells];
            for (char[] row : map) for (char letter : row) if (letter == 'F') usable++;
            while (before < pairs) {
                before = pairs;
                stamp++;
                for (int cell = 0; cell < cells; cell++)
                    if (cell % columns % 4 < 2 && map[cell / columns][cell % columns] == 'F' && !taken[cell])
                        if (taken[cell] = augment(cell)) pairs++;
            }
            System.out.println(usable - pairs);
        }
    }
}
