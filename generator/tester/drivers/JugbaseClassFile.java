// Checks and adapts a solution's class for JugbaseDriver. A class names everything that it uses in
// its constant pool (see chapter 4 of the Java Virtual Machine Specification), so only that is read
// or changed.

import java.io.*;
import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.Pattern;

final class JugbaseClassFile {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
  /** The size of an entry after its tag, indexed by the tag. A UTF8 entry's text comes on top. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  // These patterns match fields and methods that are written as OWNER.NAME.
  private static final Pattern LIBRARY = Pattern.compile("(java|javax|jdk|sun|com/sun|org/w3c|org/xml)/.*");
  /** The members that JugbaseDriver replaces with its own. */
  private static final Pattern REDIRECTED =
      Pattern.compile("java/lang/System\\.exit|java/io/FileDescriptor\\.(in|out|err)");
  /** The parts of the library that keep no state between calls, except for STATEFUL. */
  private static final Pattern STATELESS = Pattern.compile(
      "java/(lang|lang/runtime|io|nio|nio/charset|nio/file|math|text|util|util/function|util/regex"
      + "|util/stream|util/concurrent/atomic)/[^/]*|java/awt/Point\\..*"
      + "|java/lang/invoke/(LambdaMetafactory|StringConcatFactory)\\..*"
      + "|java/util/concurrent/\\w*(Map|Queue|Deque)\\..*");
  /** The members that could have lasting effects, even where STATELESS matches them. */
  private static final Pattern STATEFUL = Pattern.compile(
      "java/lang/System\\.(?!(in|out|err|setIn|setOut|setErr|exit|arraycopy|currentTimeMillis|nanoTime"
      + "|lineSeparator|getProperty|getenv|gc)$).*"
      + "|java/lang/Runtime\\.(?!(getRuntime|gc|\\w*Memory)$).*"
      + "|java/lang/Class\\.(?!(getName|getSimpleName|desiredAssertionStatus)$).*"
      + "|java/(lang|util|io)/(ClassLoader|Process|Module|Security|StackWalker|ThreadGroup|Timer"
      + "|ServiceLoader|ResourceBundle|ObjectInput).*"
      + "|.*\\.(setDefault\\w*|setDaemon|deleteOnExit|parallel\\w*|setUncaughtExceptionHandler)");

  /**
   * Returns the class with its uses of REDIRECTED members pointed at JugbaseDriver. Gives up if the
   * class could change the library's state.
   */
  static byte[] adapt(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int entry = 1; entry < count; ++entry) {
      int tag = bytes[end];
      starts[entry] = end + 1;
      end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
      if (tag == LONG || tag == DOUBLE) ++entry;
    }

    for (int start : starts) {
      if (start == 0 || bytes[start - 1] < FIELD || bytes[start - 1] > INTERFACE_METHOD) continue;
      String member = nameAt(file, starts, start) + "." + nameAt(file, starts, start + 2);
      if (REDIRECTED.matcher(member).matches()) {
        file.putChar(start, (char) (count + 1));
      } else if (STATEFUL.matcher(member).matches()
          || (LIBRARY.matcher(member).matches() && !STATELESS.matcher(member).matches())) {
        JugbaseDriver.giveUp("uses " + member.replace('/', '.') + ", whose effects could last");
      }
    }

    // Two entries are added to the pool: the name JugbaseDriver, and the class of that name.
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream adapted = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(adapted);
    writer.write(bytes, 0, end);
    writer.write(UTF8);
    writer.writeUTF("JugbaseDriver");
    writer.write(CLASS);
    writer.writeShort(count);
    writer.write(bytes, end, bytes.length - end);
    return adapted.toByteArray();
  }

  /** Returns the name in the Class or NameAndType entry whose index is stored at `offset`. */
  private static String nameAt(ByteBuffer file, int[] starts, int offset) {
    int text = starts[file.getChar(starts[file.getChar(offset)])];
    return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
  }
}
