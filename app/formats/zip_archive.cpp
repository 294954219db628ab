#include "app/formats/zip_archive.h"

#include "app/service/text.h"

#include <zip.h>

namespace outflank {

ZipArchive::ZipArchive(InputFile file, zip* archive) : m_file(std::move(file)), m_archive(archive, zip_discard) {}

Expected<ZipArchive> ZipArchive::open(const InputFile& file) {
    zip_source_t* source = zip_source_buffer_create(file.bytes.constData(), file.bytes.size(), 0, nullptr);
    zip_t* opened = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (opened == nullptr) {
        zip_source_free(source);
        return refuse(
            file.atByte(file.bytes.size(), tr("The workbook is cut short or damaged: it ends with no index.")));
    }
    ZipArchive archive(file, opened);
    zip_uint64_t room = largestFile;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(opened, index, 0, &entry);
        if (entry.size > room) {
            return refuse(file.about(tr("The workbook unpacks to more than 200 MB.")));
        }
        room -= entry.size;
    }
    return archive;
}

bool ZipArchive::has(const QString& part) const {
    return zip_name_locate(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Expected<QByteArray> ZipArchive::unpack(const QString& part) const {
    const QByteArray name = part.toUtf8();
    zip_stat_t entry{};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(m_archive.get(), name.constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file || zip_stat(m_archive.get(), name.constData(), ZIP_FL_NOCASE, &entry) != 0) {
        return refuse(m_file.about(phrase(tr("Its part %1 is missing or cannot be unpacked."), part)));
    }
    // The stated size may be a lie. Reading on to the end also has the checksum compared.
    QByteArray bytes;
    std::array<char, 1 << 16> piece{};
    zip_int64_t count = 1;
    while (count > 0 && std::cmp_less_equal(bytes.size(), entry.size)) {
        count = zip_fread(file.get(), piece.data(), piece.size());
        bytes.append(piece.data(), std::max<zip_int64_t>(count, 0));
    }
    if (count != 0 || std::cmp_not_equal(bytes.size(), entry.size)) {
        return refuse(m_file.about(phrase(tr("Its part %1 is damaged at offset %2."), part, bytes.size())));
    }
    return bytes;
}

} // namespace outflank
