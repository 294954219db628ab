#include "app/web/wasm/browser_table.h"

// The module's whole interface. Requests and answers cross it as JSON.
extern "C" {
[[clang::import_module("page"), clang::import_name("awake")]] double pageAwake();
[[clang::import_module("page"), clang::import_name("asleep")]] double pageAsleep();
[[clang::import_module("page"), clang::import_name("wall")]] double pageWall();
}

namespace outflank {
namespace {

class PageTime : public TimeSource {
public:
    Millis awake() const override { return Millis(static_cast<Millis::rep>(pageAwake())); }
    Millis asleep() const override { return Millis(static_cast<Millis::rep>(pageAsleep())); }
    Millis wall() const override { return Millis(static_cast<Millis::rep>(pageWall())); }
};

std::string& wire() {
    static std::string bytes;
    return bytes;
}

/// By "context|source".
Json& catalog() {
    static Json words;
    return words;
}

} // namespace

std::string translated(const char* context, const char* source) {
    const Json& text = FieldReader(catalog()).value((plain(context) + '|' + source).c_str());
    return text.is_string() ? text.get<std::string>() : source;
}

/// Gives the wire that many bytes, and returns where they are.
[[clang::export_name("wire")]] char* resizeWire(std::size_t size) {
    wire().resize(size);
    return wire().data();
}

/// Replaces the request on the wire with its answer, and returns the size of that.
[[clang::export_name("call")]] std::size_t call() {
    static const PageTime time;
    static BrowserTable table(time);
    const Json request = parseJson(wire());
    if (const FieldReader fields(request); fields.has("words")) {
        catalog() = fields.value("words");
    }
    wire() = jsonText(table.answer(request));
    return wire().size();
}

} // namespace outflank
