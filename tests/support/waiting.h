#pragma once

#include <QTest>

/// Far longer than anything takes: it only ends a test that would otherwise hang.
inline constexpr int patience = 30'000;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patience)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patience)

namespace outflank::testing {

/// For a helper, which cannot end its test.
inline void waitUntil(const char* what, const auto& condition) {
    if (!QTest::qWaitFor(condition, patience)) {
        qFatal("Gave up waiting for %s", what);
    }
}

} // namespace outflank::testing
