/* Guns by Kuhn's algorithm, with the marks shared by all searches of a round. It is also C++. */
#include <stdio.h>
#include <string.h>

static char map[704][704];
static int rows, columns, mate[704 * 704], seen[704 * 704], taken[704 * 704], stamp;

static int target(int y, int x, int way) {
    int dy = way / 2 * 2 - 1, dx = way % 2 * 2 - 1, ty = y + 2 * dy, tx = x + 2 * dx;
    if (ty < 0 || ty >= rows || tx < 0 || tx >= columns || map[ty][tx] != 'F') return -1;
    return map[y + dy][x + dx] == 'P' ? -1 : ty * columns + tx;
}

static int augment(int cell) {
    for (int step = 0; step < 8; step++) {
        int next = target(cell / columns, cell % columns, (step + stamp) % 4);
        if (next < 0 || seen[next] == stamp || (step < 4 && mate[next] >= 0)) continue;
        seen[next] = stamp;
        if (mate[next] < 0 || augment(mate[next])) return mate[next] = cell, 1;
    }
    return 0;
}

int main(void) {
    while (scanf("%d %d", &rows, &columns) == 2 && rows) {
        int cells = rows * columns, usable = 0, pairs = 0, before = -1;
        for (int y = 0; y < rows; y++) scanf("%s", map[y]);
        for (int cell = 0; cell < cells; cell++)
            for (int way = 0; way < 4 && map[cell / columns][cell % columns] == 'G'; way++) {
                int next = target(cell / columns, cell % columns, way);
                if (next >= 0) map[next / columns][next % columns] = 'x';
            }
        for (int cell = 0; cell < cells; cell++) {
            usable += map[cell / columns][cell % columns] == 'F';
            mate[cell] = -1, taken[cell] = 0;
        }
        while (before < pairs) {
            before = pairs, stamp++;
            for (int cell = 0; cell < cells; cell++)
                if (cell % columns % 4 < 2 && map[cell / columns][cell % columns] == 'F' && !taken[cell])
                    pairs += taken[cell] = augment(cell);
        }
        printf("%d\n", usable - pairs);
    }
    return 0;
}
