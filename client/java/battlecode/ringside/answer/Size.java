package battlecode.ringside.answer;

import java.util.*;

/** Measures a part of an answer as Ringside does, which is about its characters of JSON. */
final class Size {
    /** Of a robot's id as a key, with an empty list or object for it. */
    static final int ENTRY = 14;

    private static final int LEAST = 4;

    private Size() {}

    static int of(Object value) {
        int size = LEAST;
        if (value instanceof String) {
            size = ((String) value).length() + 3;
        } else if (value instanceof List) {
            for (Object item : (List<?>) value) size += of(item);
        } else if (value instanceof Map) {
            for (var field : ((Map<?, ?>) value).entrySet()) size += of(field.getKey()) + of(field.getValue());
        } else {
            size = Math.max(LEAST, value.toString().length() + 1);
        }
        return size;
    }
}
