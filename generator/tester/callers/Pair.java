package javafx.util;

/** LeetCode provides this class, which Java's own library no longer has. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}
