#include "app/service/countries.h"

#include "app/service/text.h"

#include <QHash>

#include <unicode/locid.h>

namespace outflank {
namespace {

QHash<QString, std::string> codesByName() {
    // Everyday names that ICU does not give.
    QHash<QString, std::string> codes{
        {folded("Korea"), "KOR"}, {folded("한국"), "KOR"}, {folded("Hong Kong"), "HKG"}, {folded("UK"), "GBR"}};
    for (const char* const* region = icu::Locale::getISOCountries(); *region != nullptr; ++region) {
        const icu::Locale country("", *region);
        const std::string code = country.getISO3Country();
        codes.insert(folded(toText(code)), code);
        codes.insert(folded(toText(*region)), code);
        for (const char* language : {"en", "fr", "ko", "ja"}) {
            icu::UnicodeString name;
            country.getDisplayCountry(icu::Locale(language), name);
            codes.insert(folded(QString::fromUtf16(name.getBuffer(), name.length())), code);
        }
    }
    return codes;
}

} // namespace

std::string Countries::codeOf(const std::string& country) {
    static const QHash<QString, std::string> codes = codesByName();
    return codes.value(folded(toText(country)));
}

std::string Countries::standard(const std::string& country) {
    const std::string code = codeOf(country);
    return code.empty() ? country : code;
}

Person Countries::withStandard(Person person) {
    person.country = standard(person.country);
    return person;
}

bool Countries::mayAgree(const std::string& one, const std::string& other) {
    return one.empty() || other.empty() || folded(toText(standard(one))) == folded(toText(standard(other)));
}

} // namespace outflank
