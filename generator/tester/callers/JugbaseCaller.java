import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StreamTokenizer;

/** The main program around a Java solution that is only a class. README.md gives the protocol. */
public final class JugbaseCaller {
  public static void main(String[] arguments) throws Exception {
    PrintStream answers = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    StreamTokenizer cases = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    while (cases.nextToken() != StreamTokenizer.TT_EOF) {
      int x = (int) cases.nval;
      cases.nextToken();
      int y = (int) cases.nval;
      cases.nextToken();
      int target = (int) cases.nval;
      if (target > 0) {
        answers.println(JUGBASE_CALL(x, y, target));
      } else {
        answers.write(row(x, y, -target));
      }
      answers.flush();
    }
  }

  private static byte[] row(int x, int y, int targets) throws Exception {
    byte[] line = new byte[targets + 1];
    for (int target = 1; target <= targets; ++target) {
      line[target - 1] = (byte) (JUGBASE_CALL(x, y, target) ? '1' : '0');
    }
    line[targets] = '\n';
    return line;
  }
}
