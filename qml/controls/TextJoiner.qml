pragma Singleton
import QtQuick

QtObject {
    // Two texts of which either may be empty.
    function joined(first: string, separator: string, second: string): string {
        return first === "" || second === "" ? first + second : first + separator + second;
    }

    function listed(texts: var): string {
        return texts.join(", ");
    }
}
