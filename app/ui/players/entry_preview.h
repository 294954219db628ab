#pragma once

#include "app/exchange/entries/entry_list.h"
#include "app/host/commands/list_commands.h"
#include "app/people/entry_matching.h"
#include "app/ui/desk/desk_model.h"

namespace outflank {

struct PreviewColumn {
    int field = 0; ///< a place in fieldNames

    ROW_ROLES(field)
};

struct PreviewRow {
    int line = 0;
    QStringList cells;
    bool isPlayer = false;
    bool canChoose = false;
    QString note;
    QStringList members; ///< who it may be on the federation's list
    int member = 0;      ///< the one of them who is chosen
    QString doubt;
    QString mark;

    ROW_ROLES(line, cells, isPlayer, canChoose, note, members, member, doubt, mark)
};

/// An entry list before anyone is added: its encoding, its columns, and who each row is on the federation's list.
class EntryPreview : public outflank::DeskModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The players' page owns it")
    Q_PROPERTY(outflank::RowModel* columns READ columns CONSTANT)
    Q_PROPERTY(outflank::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QStringList fieldNames READ fieldNames NOTIFY retranslated)
    Q_PROPERTY(QStringList encodings READ encodingNames NOTIFY retranslated)
    Q_PROPERTY(QString source READ source NOTIFY changed)
    Q_PROPERTY(bool isText READ isText NOTIFY changed)
    Q_PROPERTY(int encoding READ encoding WRITE setEncoding NOTIFY changed)
    Q_PROPERTY(QStringList sheets READ sheets NOTIFY changed)
    Q_PROPERTY(int sheet READ sheet WRITE setSheet NOTIFY changed)
    Q_PROPERTY(QString firstLine READ firstLine WRITE setFirstLine NOTIFY changed)
    Q_PROPERTY(bool matches READ matches NOTIFY changed)
    Q_PROPERTY(bool hasNotes READ hasNotes NOTIFY changed)
    Q_PROPERTY(bool canGoByGrade READ canGoByGrade NOTIFY changed)
    Q_PROPERTY(bool goesByGrade MEMBER m_goesByGrade WRITE setGoesByGrade NOTIFY changed)
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    EntryPreview(Workspace& workspace, const Federation& federation);

    void show(InputFile file);
    Q_INVOKABLE void paste();

    RowModel* columns() { return &m_columns; }
    RowModel* rows() { return &m_rows; }
    /// "Leave out", then each field.
    static QStringList fieldNames();
    /// Each with the script that it is for.
    static QStringList encodingNames();
    QString source() const { return m_file.name; }
    bool isText() const;
    int encoding() const;
    void setEncoding(int encoding);
    QStringList sheets() const { return m_reading.sheets; }
    int sheet() const { return static_cast<int>(m_reading.sheets.indexOf(m_reading.sheet)); }
    void setSheet(int sheet);
    QString firstLine() const;
    void setFirstLine(const QString& typed);
    bool matches() const { return !m_federation.members().empty(); }
    bool hasNotes() const;
    /// A division has a range of grades, and a row names no division.
    bool canGoByGrade() const;
    void setGoesByGrade(bool goesByGrade);
    QString summary() const;
    int count() const { return static_cast<int>(m_matching.entries().size()); }

    Q_INVOKABLE void setField(int column, int field);
    /// Overrules what a row was taken for.
    Q_INVOKABLE void setPlayer(int row, bool isPlayer);
    /// One of the row's `members`, whose last stands for nobody on the list.
    Q_INVOKABLE void chooseMember(int row, int member);
    Q_INVOKABLE bool add(bool checkIn);

private:
    void read();
    void check();
    bool hasNames() const;
    EntryList listToAdd() const;
    void notePlaces(const Event& after, const ListCommands::NewRows& newRows);
    std::optional<std::size_t> entryAt(int row) const;
    PreviewRow rowAt(int row) const;

    const Federation& m_federation;
    InputFile m_file;
    EntryChoices m_choices;
    EntryListReader::Reading m_reading;
    std::vector<EntryRow> m_entryRows; ///< of the table's body
    EntryMatching m_matching;
    std::map<int, int> m_chosenNumbers; ///< by line: who the director says it is, or 0 for nobody on the list
    QString m_fault;
    bool m_goesByGrade = true;
    std::size_t m_newcomers = 0;    ///< rows
    std::map<int, QString> m_marks; ///< by line: that it is new, and where it goes
    QStringList m_destinations;     ///< how many go to each of several divisions
    RowModel m_columns;
    RowModel m_rows{this, &EntryPreview::rowAt};
};

} // namespace outflank
