#pragma once

#include <QByteArrayList>
#include <QRandomGenerator>

namespace patchbay::test {

/// Valid JSON on one line, with the numbers, escapes, spaces and repeated keys that a tree would not keep.
inline QByteArray oddJson(QRandomGenerator &random, int depth = 4)
{
    static const QByteArrayList literals{"true",
                                         "false",
                                         "null",
                                         "0",
                                         "-0",
                                         "1.0",
                                         "1E+2",
                                         "-2e-0",
                                         "1e400",
                                         "1e-400",
                                         "20000000000000000001",
                                         "0.1234567890123456789012"};
    static const QByteArrayList pieces{
        "a", "é", "😀", "\\\"", "\\\\", "\\/", "\\n", "\\u0041", "\\u0000", "\\ud83d", "\\uDE00", "\\ud83d\\ude00",
        "}", "]", ",",  ":",    " ",    "NaN", "\x7f"};
    const auto oneOf = [&](const QByteArrayList &choices) { return choices[random.bounded(choices.size())]; };
    const auto space = [&] { return oneOf({"", "", " ", "\t "}); };
    const auto string = [&] {
        QByteArray text;
        for (int count = random.bounded(5); count > 0; --count)
            text += oneOf(pieces);
        return QByteArray('"' + text + '"');
    };

    const int kind = random.bounded(depth > 0 ? 5 : 2);
    if (kind < 2)
        return kind == 0 ? oneOf(literals) : string();
    const bool isArray = kind == 2;
    QByteArray text = (isArray ? "[" : "{") + space();
    for (int count = random.bounded(5); count > 0; --count) {
        for (const QByteArray &part : isArray ? QByteArrayList() : QByteArrayList{string(), space(), ":", space()})
            text += part;
        text += oddJson(random, depth - 1);
        text += space() + (count > 1 ? "," : "");
    }
    return text + (isArray ? ']' : '}');
}

} // namespace patchbay::test
