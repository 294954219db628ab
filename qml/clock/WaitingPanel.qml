import Outflank

// A linked table with no game.
TablePanel {
    id: panel

    title: link?.heading ?? ""
    canGoBack: false

    Banner {
        failure: true
        text: panel.link?.trouble ?? ""
    }

    Paragraph {
        text: panel.link?.notice ?? ""
        size: Theme.body + 2
    }

    LinkButtons {
        panel: panel
    }
}
