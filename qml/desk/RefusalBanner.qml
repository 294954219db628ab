import Outflank
import Outflank.Models

// For where the status line is dimmed or absent.
Banner {
    required property Workspace workspace

    failure: true
    text: workspace.failed ? workspace.message : ""
}
