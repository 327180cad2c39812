#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

/// The Host's commands for saved calls. Each replies with all of that tool's saved calls, in the order of their names.
namespace patchbay {

/// A tool's arguments, kept under a name.
struct SavedCall
{
    static constexpr int maxNameLength = 80;

    QString name;
    QByteArray arguments; ///< A JSON object, as it was typed.

    bool operator==(const SavedCall &) const = default;
    void serialize(auto &wire) { wire("name", name, "arguments", arguments); }
};

struct ReadSavedCalls
{
    using Reply = QList<SavedCall>;
    static constexpr auto wireName = "ReadSavedCalls";
    QString server;
    QString tool;
    void serialize(auto &wire) { wire("server", server, "tool", tool); }
};

/// Replaces the tool's saved call of that name, if there is one.
struct SaveCall
{
    using Reply = QList<SavedCall>;
    static constexpr auto wireName = "SaveCall";
    QString server;
    QString tool;
    SavedCall call;
    void serialize(auto &wire) { wire("server", server, "tool", tool, "call", call); }
};

struct DeleteSavedCall
{
    using Reply = QList<SavedCall>;
    static constexpr auto wireName = "DeleteSavedCall";
    QString server;
    QString tool;
    QString name;
    void serialize(auto &wire) { wire("server", server, "tool", tool, "name", name); }
};

} // namespace patchbay
