import Outflank
import Outflank.Models

// For a sheet, which dims the status line.
Banner {
    required property Workspace workspace

    failure: true
    text: workspace.failed ? workspace.message : ""
}
