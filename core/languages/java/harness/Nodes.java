package harness;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;

/** The fields of a node, whoever wrote its class. */
final class Nodes {
    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new HashMap<>();
            for (Field field : type.getDeclaredFields()) {
                if (field.trySetAccessible()) fields.put(field.getName(), field);
            }
            return fields;
        }
    };

    private Nodes() {}

    static boolean has(Class<?> type, String name) {
        return FIELDS.get(type).containsKey(name);
    }

    static Object get(Object node, String name) {
        try {
            return field(node, name).get(node);
        } catch (IllegalAccessException refused) {
            throw new Mismatch("A node's " + name + " cannot be read.");
        }
    }

    static void set(Object node, String name, Object value) {
        try {
            field(node, name).set(node, value);
        } catch (IllegalAccessException refused) {
            throw new Mismatch("A node's " + name + " cannot be set.");
        }
    }

    private static Field field(Object node, String name) {
        Field field = FIELDS.get(node.getClass()).get(name);
        if (field == null) throw new Mismatch(node.getClass().getSimpleName() + " needs a field called " + name + ".");
        return field;
    }
}
