import Outflank
import Outflank.Models

SpacedColumn {
    id: ranking

    required property FinalsPage page

    function takeFocus(): void {
        list.takeFocus();
    }

    TextTableView {
        id: list

        table: ranking.page.ranking
        rowHeight: 30
    }

    Hint {
        text: ranking.page.rankingNote
    }
}
