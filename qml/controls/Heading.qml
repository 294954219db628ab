import Outflank

Cell {
    muted: true
    strong: true
    size: Theme.small
}
