package ready;

import java.util.AbstractMap;

/** Online judges provide JavaFX's, with getKey and getValue. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
