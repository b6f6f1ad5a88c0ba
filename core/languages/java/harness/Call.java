package harness;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;

/** A method or constructor, with a case's arguments in the types that it declares. */
record Call<T extends Executable>(T target, Object[] arguments) {
    /** Of the overloads that can take the arguments, a public one if there is any. */
    static <T extends Executable> Call<T> fitting(T[] candidates, String name, List<?> given) {
        Call<T> found = null;
        String fault = "The tests call " + name + " with " + given.size() + " arguments, and nothing takes that many.";
        for (T candidate : candidates) {
            if (!candidate.getName().equals(name) || candidate.getParameterCount() != given.size()) continue;
            if (found != null && !Modifier.isPublic(candidate.getModifiers())) continue;
            Type[] types = candidate.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            int place = 0;
            try {
                for (; place < types.length; place++) arguments[place] = Arguments.of(given.get(place), types[place]);
                candidate.setAccessible(true);
                found = new Call<>(candidate, arguments);
            } catch (ClassCastException | ArithmeticException | IllegalArgumentException unfit) {
                String declared = types[place].getTypeName().replaceAll("\\w+\\.", "");
                fault = "Parameter " + (place + 1) + " of " + name + " is " + declared + ", which cannot hold what the tests pass.";
            }
        }
        if (found == null) throw new Mismatch(fault);
        return found;
    }
}
