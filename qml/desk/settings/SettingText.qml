import Outflank
import Outflank.Models

ValueRow {
    required property Setting setting

    label: setting.label
    value: setting.text
    onCommitted: typed => setting.set(typed)
}
