// Precompiled, and put before every submission: the standard library, and the parts of the harness that depend on
// the types which the code declares.
#ifndef COACH_HARNESS
#define COACH_HARNESS

#include <bits/stdc++.h>

namespace coach {

struct Json {
    bool is_null = false, is_list = false;
    long long whole = 0;
    double real = 0;
    std::string text;
    std::vector<Json> items;

    const Json& operator[](std::size_t place) const;
    std::size_t size() const;
};

// One case: its arguments, and its result as far as it has been written.
struct Case {
    const Json& args;
    long long repeats;
    std::size_t step = 0;  // For a class, the call in hand.

    bool advance();
    bool calls(const char* method) const;
};

bool serve(void (*answer)(Case&));
[[noreturn]] void refuse(const char* sentence);
void put(const char* json);
void put_whole(long long value);
void put_real(double value);
void put_text(std::string_view text);
bool is_new(const void* node);  // Within the result that is being written.
void forget_nodes();
void note_input(const void* node);
void require_copy(const void* node);

template <class T> concept Linked = requires(T node) { node->next; };
template <class T> concept Branching = requires(T node) { node->left; };
template <class T> concept Networked = requires(T node) { node->neighbors; };
template <class T> concept Textual = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;
template <class T> concept Iterable = requires(T items) { typename T::value_type; items.begin(); };

template <class Node> Node node_of(long long value) {
    using Held = std::remove_pointer_t<Node>;
    Node node;
    if constexpr (requires { new Held(0); }) node = new Held(0);
    else node = new Held();
    node->val = value;
    return node;
}

template <class Node> Node read_nodes(const Json& json) {
    bool loops = !Networked<Node> && json.size() && json[0].is_list;
    const Json& values = loops ? json[0] : json;
    std::size_t count = values.size();
    Node* nodes = new Node[2 * count + 1]();
    for (std::size_t place = 0; place < count; place++) {
        if (!values[place].is_null) nodes[place] = node_of<Node>(Networked<Node> ? place + 1 : values[place].whole);
    }
    if (loops) nodes[count] = nodes[json[1].whole];
    for (std::size_t place = 0, child = 1; place < count; place++) {
        Node node = nodes[place];
        if constexpr (Networked<Node>) {
            for (const Json& value : values[place].items) node->neighbors.push_back(nodes[value.whole - 1]);
            note_input(node);
        } else if constexpr (Branching<Node>) {
            if (node) node->left = nodes[child++], node->right = nodes[child++];
        } else {
            node->next = nodes[place + 1];
        }
    }
    Node first = nodes[0];
    delete[] nodes;
    return first;
}

template <class T> T read(const Json& json) {
    if constexpr (std::is_same_v<T, char>) return json.text.empty() ? json.whole : json.text[0];
    else if constexpr (std::is_floating_point_v<T>) return json.real;
    else if constexpr (std::is_arithmetic_v<T>) {
        if (static_cast<long long>(static_cast<T>(json.whole)) != json.whole && sizeof(T) < 8 && json.whole >> 32 != 0)
            refuse("A parameter's type is too small for what the tests pass: use long long.");
        return json.whole;
    }
    else if constexpr (Textual<T>) return json.text;
    else if constexpr (std::is_pointer_v<T>) return read_nodes<T>(json);
    else if constexpr (requires(T pair) { pair.second; }) {
        return {read<decltype(T::first)>(json[0]), read<decltype(T::second)>(json[1])};
    } else {
        T items;
        for (const Json& item : json.items) {
            if constexpr (requires { items.pop_back(); }) items.push_back(read<typename T::value_type>(item));
            else items.insert(read<typename T::value_type>(item));
        }
        return items;
    }
}

template <class T> void write(const T& value);

template <class Node> void write_nodes(Node first) {
    if constexpr (Networked<Node>) {
        std::vector<Node> nodes;
        if (first && is_new(first)) nodes.push_back(first);
        for (std::size_t place = 0; place < nodes.size(); place++) {
            require_copy(nodes[place]);
            for (Node other : nodes[place]->neighbors) {
                if (is_new(other)) nodes.push_back(other);
            }
        }
        std::sort(nodes.begin(), nodes.end(), [](Node a, Node b) { return a->val < b->val; });
        for (Node node : nodes) {
            put("[");
            for (Node other : node->neighbors) put_whole(other->val);
            put("]");
        }
    } else {
        std::vector<const void*> nodes{first};
        for (std::size_t place = 0, gaps = 0; place < nodes.size(); place++) {
            Node node = (Node) nodes[place];
            if (!node && ++gaps) continue;
            if (!is_new(node)) refuse("The result reaches the same node twice, as in a cycle.");
            for (; gaps; gaps--) put("null");
            put_whole(node->val);
            if constexpr (Branching<Node>) nodes.push_back(node->left), nodes.push_back(node->right);
            else nodes.push_back(node->next);
        }
    }
    forget_nodes();
}

template <class T> void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) put(value ? "true" : "false");
    else if constexpr (std::is_same_v<T, char>) put_text({&value, 1});
    else if constexpr (std::is_floating_point_v<T>) put_real(value);
    else if constexpr (std::is_arithmetic_v<T>) put_whole(value);
    else if constexpr (std::is_convertible_v<T, std::string_view>) put_text(value);
    else {
        put("[");
        if constexpr (std::is_pointer_v<T>) write_nodes(value);
        else if constexpr (Iterable<T>) for (auto&& item : value) write<typename T::value_type>(item);
        else std::apply([](const auto&... parts) { (write(parts), ...); }, value);
        put("]");
    }
}

// The usual types are compiled once, in the runtime.
#define COACH_FOR_USUAL_TYPES(instantiate)                                                         \
    instantiate(std::vector<int>) instantiate(std::vector<std::vector<int>>)                       \
    instantiate(std::vector<std::string>) instantiate(std::vector<std::vector<std::string>>)       \
    instantiate(std::vector<char>) instantiate(std::vector<std::vector<char>>)                     \
    instantiate(std::vector<long long>) instantiate(std::vector<double>) instantiate(std::vector<bool>)
#define COACH_DECLARE(...) \
    extern template __VA_ARGS__ read<__VA_ARGS__>(const Json&); extern template void write(const __VA_ARGS__&);
COACH_FOR_USUAL_TYPES(COACH_DECLARE)

enum Family { Scalar, Text, Sequence, Pointer };

template <class T, Family family>
concept Within = (family == Scalar && std::is_arithmetic_v<T>) || (family == Text && Textual<T>)
    || (family == Sequence && Iterable<T> && !Textual<T>) || (family == Pointer && std::is_pointer_v<T>);

struct Held {
    const Json& json;
    void* value = nullptr;
    void (*write_value)(void*) = nullptr;
};

// Becomes whichever type of its family the parameter declares. It is made once, however often the call is repeated.
template <Family family, bool may_be_result> struct Argument : Held {
    template <class Declared, class T = std::remove_cv_t<Declared>> requires Within<T, family>
    operator Declared&() {
        if (!value) value = new T(read<T>(json));
        if constexpr (may_be_result) write_value = [](void* held) { write(*static_cast<T*>(held)); };
        return *static_cast<T*>(value);
    }
};

template <class T> struct Owned {
    T* instance;
    ~Owned() { delete instance; }
};

template <class Call> void answer(Case& in_hand, Call call, Held* changed) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        changed ? changed->write_value(changed->value) : put("null");
    } else {
        for (long long left = in_hand.repeats; ; left--) {
            auto result = call();
            asm volatile("" : : "g"(&result) : "memory");  // So that no repeat is optimised away.
            if (left <= 1) return write(result);
        }
    }
}

}  // namespace coach

using namespace std;

#endif
