import Outflank
import Outflank.Models

TextTableView {
    required property JournalPage page

    function takeFocus(): void {
        rows.positionViewAtBeginning();
        rows.forceActiveFocus();
    }

    table: page.rows
}
