#pragma once

#include <QTest>

/// Far longer than anything takes: it only ends a test that would otherwise hang.
inline constexpr int patience = 30'000;

#define EVENTUALLY(condition)                                                                                          \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, patience), #condition)
#define EVENTUALLY_EQUAL(actual, expected)                                                                             \
    do {                                                                                                               \
        static_cast<void>(QTest::qWaitFor([&] { return (actual) == (expected); }, patience));                          \
        QCOMPARE(actual, expected);                                                                                    \
    } while (false)

namespace outflank::testing {

/// For a helper, which cannot end its test.
inline void waitUntil(const char* what, const auto& condition) {
    if (!QTest::qWaitFor(condition, patience)) {
        qFatal("Gave up waiting for %s", what);
    }
}

} // namespace outflank::testing
