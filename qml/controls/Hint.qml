import Outflank

Paragraph {
    muted: true
    size: Theme.small
}
