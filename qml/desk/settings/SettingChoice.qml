import Outflank
import Outflank.Models

ChoiceRow {
    required property Setting setting

    label: setting.label
    model: setting.choices
    chosen: setting.chosen
    // The command line can set a value that the list does not offer.
    placeholder: setting.text
    onAsked: index => setting.choose(index)
}
