import QtQuick

// Makes its content when it is first asked for, and keeps it. A Loader cannot make a bound component.
Item {
    id: holder

    default required property Component content
    property Item item: null

    function made(): Item {
        if (!item) {
            // A stack sizes its pages later, and text that wraps at no width leaves layouts with stale heights.
            width = parent.width;
            height = parent.height;
            item = content.createObject(holder, {
                "anchors.fill": holder
            }) as Item;
        }
        return item;
    }
}
