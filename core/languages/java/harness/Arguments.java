package harness;

import java.lang.reflect.*;
import java.util.*;

/** Turns JSON into whichever types the code declares, its own node classes among them. */
final class Arguments {
    private Arguments() {}

    static Object of(Object json, Type declared) {
        Class<?> type = raw(declared);
        if (type == int.class || type == Integer.class) return Math.toIntExact((Long) json);
        if (type == long.class || type == Long.class) return (Long) json;
        if (type == double.class || type == Double.class) return ((Number) json).doubleValue();
        if (type == float.class || type == Float.class) return ((Number) json).floatValue();
        if (type == boolean.class || type == Boolean.class) return (Boolean) json;
        if (type == char.class || type == Character.class) return ((String) json).charAt(0);
        if (json instanceof String text) return type == char[].class ? text.toCharArray() : type.cast(text);
        if (type == Object.class && json instanceof Long n && n == n.intValue()) return n.intValue();
        if (!(json instanceof List<?> items)) return type.cast(json);
        if (type.isArray()) {
            Type item = declared instanceof GenericArrayType array ? array.getGenericComponentType() : type.getComponentType();
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int place = 0; place < items.size(); place++) Array.set(array, place, of(items.get(place), item));
            return array;
        }
        if (type == Object.class || Iterable.class.isAssignableFrom(type)) return collection(items, declared);
        if (Nodes.has(type, "left")) return tree(items, type);
        if (Nodes.has(type, "neighbors")) return graph(items, type);
        if (Nodes.has(type, "next")) return chain(items, type);
        throw new ClassCastException();
    }

    /** An instance from the constructor that takes least, given zeros and nulls. */
    static Object blank(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) simplest = each;
        }
        Object[] zeros = new Object[simplest.getParameterCount()];
        for (int place = 0; place < zeros.length; place++) {
            Class<?> wanted = simplest.getParameterTypes()[place];
            zeros[place] = wanted == type.getEnclosingClass() ? blank(wanted) : Array.get(Array.newInstance(wanted, 1), 0);
        }
        try {
            simplest.setAccessible(true);
            return simplest.newInstance(zeros);
        } catch (ReflectiveOperationException failed) {
            throw new ExceptionInInitializerError(failed);
        }
    }

    private static Class<?> raw(Type declared) {
        if (declared instanceof ParameterizedType generic) return (Class<?>) generic.getRawType();
        if (declared instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        if (declared instanceof WildcardType wildcard) return raw(wildcard.getUpperBounds()[0]);
        return declared instanceof Class<?> type ? type : Object.class;
    }

    private static Object collection(List<?> items, Type declared) {
        Type item = declared instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        Class<?> type = raw(declared);
        Collection<Object> made = type.isAssignableFrom(ArrayList.class) ? new ArrayList<>()
                : type.isAssignableFrom(LinkedList.class) ? new LinkedList<>() : new LinkedHashSet<>();
        for (Object each : items) made.add(of(each, item));
        return type.cast(made);
    }

    private static Object node(Class<?> type, Object value) {
        Object node = value == null ? null : blank(type);
        if (node != null) Nodes.set(node, "val", Math.toIntExact((Long) value));
        return node;
    }

    private static Object chain(List<?> json, Class<?> type) {
        boolean loops = !json.isEmpty() && json.get(0) instanceof List;
        List<Object> nodes = new ArrayList<>();
        for (Object value : loops ? (List<?>) json.get(0) : json) nodes.add(node(type, value));
        nodes.add(loops ? nodes.get(((Long) json.get(1)).intValue()) : null);
        for (int place = 1; place < nodes.size(); place++) Nodes.set(nodes.get(place - 1), "next", nodes.get(place));
        return nodes.get(0);
    }

    private static Object tree(List<?> values, Class<?> type) {
        List<Object> nodes = new ArrayList<>();
        for (Object value : values) nodes.add(node(type, value));
        int child = 1;
        for (Object node : nodes) {
            if (node != null && child < nodes.size()) Nodes.set(node, "left", nodes.get(child++));
            if (node != null && child < nodes.size()) Nodes.set(node, "right", nodes.get(child++));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static Object graph(List<?> rows, Class<?> type) {
        List<Object> nodes = new ArrayList<>();
        for (long value = 1; value <= rows.size(); value++) nodes.add(node(type, value));
        for (int place = 0; place < rows.size(); place++) {
            List<Object> neighbours = new ArrayList<>();
            for (Object value : (List<?>) rows.get(place)) neighbours.add(nodes.get(((Long) value).intValue() - 1));
            Nodes.set(nodes.get(place), "neighbors", neighbours);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }
}
