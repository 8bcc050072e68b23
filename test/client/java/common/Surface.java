import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/** Describes all that a type shows outside its package, in the notation of surface.txt. */
class Surface {
    static String of(String name) throws Exception {
        Class<?> type = Class.forName("battlecode.common." + name);
        List<String> lines = new ArrayList<>(Arrays.asList(headOf(type)));
        for (Field field : type.getDeclaredFields())
            if (isShown(field) && !field.isEnumConstant()) {
                String value = Modifier.isStatic(field.getModifiers()) ? " = " + field.get(null) : "";
                lines.add(words(modifiersOf(field), nameOf(field.getType()), field.getName() + value));
            }
        for (Constructor<?> constructor : type.getDeclaredConstructors())
            if (isShown(constructor)) lines.add(words(modifiersOf(constructor), name + restOf(constructor)));
        for (Method method : type.getDeclaredMethods())
            if (isShown(method) && !(type.isEnum() && method.getName().matches("values|valueOf")))
                lines.add(words(modifiersOf(method), nameOf(method.getReturnType()), method.getName() + restOf(method)));
        return String.join(";", lines);
    }

    private static String headOf(Class<?> type) {
        String name = (Modifier.isPublic(type.getModifiers()) ? "" : "hidden ") + type.getSimpleName();
        String faces = listOf(type.getGenericInterfaces());
        if (type.isEnum()) return words("enum", name, listOf(type.getEnumConstants()), faces);
        if (type.isInterface()) return words("interface", name, faces);
        return words(Modifier.toString(type.getModifiers() & ~Modifier.PUBLIC), "class", name,
                type.getSuperclass() == Object.class ? "" : "extends " + nameOf(type.getSuperclass()),
                faces.isEmpty() ? "" : "implements " + faces);
    }

    private static boolean isShown(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static String modifiersOf(Member member) {
        boolean isDefault = member instanceof Method && ((Method) member).isDefault();
        return isDefault ? "default" : Modifier.toString(member.getModifiers() & ~(Modifier.PUBLIC | Modifier.ABSTRACT));
    }

    private static String restOf(Executable call) {
        String thrown = listOf(call.getExceptionTypes());
        return "(" + listOf(call.getGenericParameterTypes()) + ")" + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String nameOf(Object thing) {
        return thing instanceof Type ? ((Type) thing).getTypeName().replaceAll("\\w+\\.", "") : thing.toString();
    }

    private static String listOf(Object[] things) {
        return Stream.of(things).map(Surface::nameOf).collect(Collectors.joining(", "));
    }

    private static String words(String... words) {
        return Stream.of(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
    }
}
