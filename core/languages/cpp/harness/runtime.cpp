// The parts of the harness that are compiled once: reading cases, writing results and reporting a crash.
#include <cxxabi.h>
#include <execinfo.h>
#include <unistd.h>

namespace coach {

#define COACH_DEFINE(...) template __VA_ARGS__ read<__VA_ARGS__>(const Json&); template void write(const __VA_ARGS__&);
COACH_FOR_USUAL_TYPES(COACH_DEFINE)

namespace {

constexpr std::size_t STACK_BYTES = 80 << 20;
constexpr int FRAMES = 64;

int requests, replies;
const char* stack_top;
std::string* result;
std::unordered_set<const void*>*written_nodes, *input_nodes;

void send(const char* text, std::size_t size) {
    for (ssize_t sent; size && (sent = ::write(replies, text, size)) > 0; size -= sent) text += sent;
}

// Takes no memory, since the heap may be what is broken. `exact` is the frame that holds no return address.
[[noreturn, gnu::noinline]] void crash(const char* kind, const char* detail, int exact = -1) {
    static char line[4096], plain[300];
    static void* frames[FRAMES];
    for (std::size_t at = 0; detail[at] && at + 1 < sizeof plain; at++) {
        plain[at] = detail[at] < ' ' || detail[at] == '"' || detail[at] == '\\' ? ' ' : detail[at];
    }
    int size = std::snprintf(line, 600, "{\"kind\":\"%.80s\",\"error\":\"%s\",\"frames\":[0", kind, plain);
    for (int frame = 0, count = backtrace(frames, FRAMES); frame < count; frame++) {
        size += std::snprintf(line + size, 32, ",%zu", reinterpret_cast<std::size_t>(frames[frame]) - (frame != exact));
    }
    size += std::snprintf(line + size, 4, "]}\n");
    std::fflush(stdout);
    send(line, size);
    _exit(1);
}

void on_signal(int signal, siginfo_t* info, void*) {
    constexpr int faulting = 3;  // After `crash`, this handler and the kernel's trampoline.
    if (signal == SIGFPE) crash("Arithmetic error", "a division by zero, or one that overflows", faulting);
    if (static_cast<std::size_t>(stack_top - static_cast<char*>(info->si_addr)) < STACK_BYTES) {
        crash("stack overflow", "", faulting);
    }
    crash("Segmentation fault", "a null or dangling pointer, or an index out of range", faulting);
}

void on_uncaught() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) std::abort();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    try {
        throw;
    } catch (const std::bad_alloc&) {
        crash("std::bad_alloc", "");
    } catch (const std::exception& error) {
        crash(name ? name : "Uncaught exception", error.what());
    } catch (...) {
        crash("Uncaught exception", name ? name : "");
    }
}

// Before any of the code's own globals: what it prints goes to standard error, and it has nothing to read.
[[gnu::constructor(101)]] void prepare() {
    requests = dup(0), replies = dup(1);
    dup2(2, 0), dup2(2, 1);
    static char buffer[4096], spare_stack[1 << 17];
    std::setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
    stack_top = static_cast<char*>(__builtin_frame_address(0));
    stack_t stack{spare_stack, 0, sizeof spare_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigaction(signal, &action, nullptr);
    std::set_terminate(on_uncaught);
    void* frame;
    backtrace(&frame, 1);  // Its first call loads a library.
}

void parse_text(const char*& at, std::string& text) {
    for (at++; *at != '"'; at++) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {  // Only control characters are sent like this.
            text += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
            at += 4;
        } else {
            std::size_t control = std::string_view("bfnrt").find(*at);
            text += control == std::string_view::npos ? *at : "\b\f\n\r\t"[control];
        }
    }
    at++;
}

// The JSON that the bot sends, which has no objects and no spaces.
Json parse(const char*& at) {
    Json json;
    if (*at == '"') {
        parse_text(at, json.text);
    } else if (*at == '[') {
        json.is_list = true;
        for (at++; *at != ']'; at += *at == ',') json.items.push_back(parse(at));
        at++;
    } else {
        json.is_null = *at == 'n';
        json.whole = *at == 't' ? 1 : std::strtoll(at, nullptr, 10);
        json.real = std::strtod(at, nullptr);
        at += std::strcspn(at, ",]");
    }
    return json;
}

}  // namespace

const Json& Json::operator[](std::size_t place) const {
    if (place >= items.size()) refuse("A parameter's type does not fit what the tests pass.");
    return items[place];
}

std::size_t Json::size() const { return items.size(); }

bool Case::advance() {
    if (step == 0) put("["), put("null");
    repeats = 0;
    if (++step == args[0].size()) put("]");
    return step < args[0].size();
}

bool Case::calls(const char* method) const { return args[0][step].text == method; }

void refuse(const char* sentence) {
    std::string line = std::string("{\"error\":\"") + sentence + "\"}\n";
    send(line.data(), line.size());
    _exit(1);
}

// Adds a comma wherever one is due.
void put(const char* json) {
    if (*json != ']' && !result->empty() && result->back() != '[') *result += ',';
    *result += json;
}

void put_whole(long long value) { put(std::to_string(value).c_str()); }

void put_real(double value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);
    put(std::isnan(value) ? "NaN" : std::isfinite(value) ? digits : value > 0 ? "Infinity" : "-Infinity");
}

void put_text(std::string_view text) {
    put("\"");
    for (unsigned char c : text) {
        char escaped[8] = {static_cast<char>(c)};
        if (c < ' ' || c == '"' || c == '\\') std::snprintf(escaped, sizeof escaped, "\\u%04x", c);
        *result += escaped;
    }
    *result += '"';
}

bool is_new(const void* node) { return written_nodes->insert(node).second; }

void forget_nodes() { *written_nodes = {}; }

void note_input(const void* node) { input_nodes->insert(node); }

void require_copy(const void* node) {
    if (input_nodes->count(node)) refuse("The result should be a copy, but it has a node of the input.");
}

bool serve(void (*answer)(Case&)) {
    written_nodes = new std::unordered_set<const void*>, input_nodes = new std::unordered_set<const void*>;
    FILE* in = fdopen(requests, "r");
    char* line = nullptr;
    for (std::size_t room = 0; getline(&line, &room, in) > 0;) {
        const char* at = line;
        Json request = parse(at);
        Case in_hand{request[1], request[0].whole};
        std::string written;
        result = &written;
        input_nodes->clear();
        std::clock_t start = std::clock();
        answer(in_hand);
        double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::cout.flush(), std::fflush(stdout);
        written = "{\"result\":" + written + ",\"seconds\":" + std::to_string(seconds) + "}\n";
        send(written.data(), written.size());
    }
    _exit(0);
}

}  // namespace coach

// A confined program cannot signal itself, which is how the C library's would end it.
extern "C" void abort() noexcept { coach::crash("The program aborted", ""); }

[[gnu::weak]] int main() {}
