#include "tests/fuzz/parsers.h"
#include "tests/support/suite.h"

#include <QDir>

// One program for every parser: it fuzzes the one that it is named after, such as fuzz_pgn.
namespace {

const outflank::testing::Parser* chosenParser = nullptr;

} // namespace

/// Puts the samples into the corpus, which is the last argument.
// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer sets the signature
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const QString name = QFileInfo((*argv)[0]).fileName().remove("fuzz_");
    chosenParser = &outflank::testing::parsers().at(name.toStdString());
    if (const QDir corpus((*argv)[*argc - 1]); corpus.exists()) {
        for (int number = 0; const QByteArray& sample : chosenParser->samples()) {
            outflank::testing::writeFile(corpus.filePath("sample" + QString::number(++number)), sample);
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenParser->run(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
