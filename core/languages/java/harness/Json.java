package harness;

import java.util.ArrayList;
import java.util.List;

/** The JSON that the bot sends, which has no objects and no spaces, and the strings that go back. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** A List, String, Long, Double, Boolean or null. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }

    static String fault(String kind, String detail, long line) {
        return "{\"kind\":" + quote(kind) + ",\"error\":" + quote(detail) + ",\"line\":" + line + "}";
    }

    private Object value() {
        if (text.charAt(at) == '[') return list();
        if (text.charAt(at) == '"') return string();
        int start = at;
        boolean whole = true;
        for (; at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']'; at++) {
            whole &= text.charAt(at) == '-' || Character.isDigit(text.charAt(at));
        }
        String word = text.substring(start, at);
        if (whole) return Long.valueOf(word);
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        return word.equals("null") ? null : Double.valueOf(word);
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>();
        for (at++; text.charAt(at) != ']'; ) {
            items.add(value());
            if (text.charAt(at) == ',') at++;
        }
        at++;
        return items;
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (char c; (c = text.charAt(++at)) != '"'; ) {
            if (c != '\\') {
                out.append(c);
            } else if ((c = text.charAt(++at)) == 'u') {
                out.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                at += 4;
            } else {
                int control = "bfnrt".indexOf(c);
                out.append(control < 0 ? c : "\b\f\n\r\t".charAt(control));
            }
        }
        at++;
        return out.toString();
    }
}
