// Right up to limit 6. It clears its table and its queue between cases, and buffers its output.
import java.io.*;
import java.util.*;

class Main {
  static boolean[][] seen = new boolean[6][6];
  static ArrayDeque<int[]> queue = new ArrayDeque<>();

  static int fewestPours(int[] sizes) {
    for (boolean[] row : seen) Arrays.fill(row, false);
    queue.clear();
    queue.add(new int[] {sizes[0], 0, 0, 0});
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      if (seen[now[1]][now[2]]) continue;
      seen[now[1]][now[2]] = true;
      int halves = 0;
      for (int i = 0; i < 3; ++i) halves += now[i] * 2 == sizes[0] ? 1 : 0;
      if (halves == 2) return now[3];
      for (int pair = 0; pair < 9; ++pair) {
        int x = pair / 3, y = pair % 3;
        int poured = Math.min(now[x], sizes[y] - now[y]);
        int[] next = now.clone();
        next[x] -= poured;
        next[y] += poured;
        next[3] += 1;
        queue.add(next);
      }
    }
    return -1;
  }

  public static void main(String[] arguments) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    PrintWriter out = new PrintWriter(System.out);
    int[] sizes = new int[3];
    while (in.nextToken() != StreamTokenizer.TT_EOF) {
      for (int i = 0; i < 3; ++i) {
        if (i > 0) in.nextToken();
        sizes[i] = (int) in.nval;
      }
      if (sizes[0] == 0) break;
      int pours = fewestPours(sizes);
      out.println(pours < 0 ? "NO" : String.valueOf(pours));
    }
    out.flush();
  }
}
