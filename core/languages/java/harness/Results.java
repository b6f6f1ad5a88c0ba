package harness;

import java.lang.reflect.Array;
import java.util.*;

/** Turns what the code returns into JSON. */
final class Results {
    private final StringBuilder out = new StringBuilder();
    private final Set<Object> inputNodes;

    private Results(Set<Object> inputNodes) {
        this.inputNodes = inputNodes;
    }

    /** A graph in the result must have none of the input's nodes. */
    static String of(Object value, Set<Object> inputNodes) {
        Results results = new Results(inputNodes);
        results.write(value);
        return results.out.toString();
    }

    static Set<Object> graphNodesIn(Object[] arguments) {
        Set<Object> nodes = identitySet();
        for (Object each : arguments) {
            if (each != null && Nodes.has(each.getClass(), "neighbors")) nodes.addAll(reachable(each));
        }
        return nodes;
    }

    private void write(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append(Json.quote(value.toString()));
        } else {
            out.append('[');
            String comma = "";
            for (Object item : items(value)) {
                out.append(comma);
                comma = ",";
                write(item);
            }
            out.append(']');
        }
    }

    private Iterable<?> items(Object value) {
        if (value instanceof Iterable<?> items) return items;
        Class<?> type = value.getClass();
        List<Object> items = new ArrayList<>();
        if (type.isArray()) {
            for (int place = 0; place < Array.getLength(value); place++) items.add(Array.get(value, place));
            return items;
        }
        if (Nodes.has(type, "neighbors")) return neighbours(value);
        if (Nodes.has(type, "left")) return values(value, "left", "right");
        if (Nodes.has(type, "next")) return values(value, "next");
        throw new Mismatch("The tests cannot read a result of the type " + type.getSimpleName() + ".");
    }

    private static List<Object> values(Object first, String... links) {
        List<Object> nodes = new ArrayList<>(List.of(first));
        List<Object> values = new ArrayList<>();
        Set<Object> seen = identitySet();
        for (int place = 0; place < nodes.size(); place++) {
            Object node = nodes.get(place);
            values.add(node == null ? null : Nodes.get(node, "val"));
            if (node == null) continue;
            if (!seen.add(node)) throw new Mismatch("The result reaches the same node twice, as in a cycle.");
            for (String link : links) nodes.add(Nodes.get(node, link));
        }
        while (values.get(values.size() - 1) == null) values.remove(values.size() - 1);
        return values;
    }

    private List<Object> neighbours(Object first) {
        List<Object> nodes = reachable(first);
        nodes.sort(Comparator.comparingInt(node -> ((Number) Nodes.get(node, "val")).intValue()));
        List<Object> rows = new ArrayList<>();
        for (Object node : nodes) {
            if (inputNodes.contains(node)) throw new Mismatch("The result should be a copy, but it has a node of the input.");
            rows.add(linked(node).stream().map(other -> Nodes.get(other, "val")).toList());
        }
        return rows;
    }

    private static List<Object> reachable(Object first) {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Set<Object> seen = identitySet();
        seen.add(first);
        for (int place = 0; place < nodes.size(); place++) {
            for (Object other : linked(nodes.get(place))) {
                if (seen.add(other)) nodes.add(other);
            }
        }
        return nodes;
    }

    private static Collection<?> linked(Object node) {
        Collection<?> others = (Collection<?>) Nodes.get(node, "neighbors");
        if (others == null || others.stream().anyMatch(Objects::isNull)) throw new Mismatch("A node's neighbors hold a null.");
        return others;
    }

    private static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
