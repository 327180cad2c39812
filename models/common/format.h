#pragma once

#include "core/api/host.h"

#include <QCoreApplication>
#include <QUrl>

namespace patchbay {

struct ServerView;

/// The words for values that more than one model or widget shows.
class Format
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::Format)

public:
    static QString state(ServerState state);
    static QString transport(TransportKind transport);
    static QString effect(ToolEffect effect);
    static QString permission(Permission permission);
    /// With `~` for the home folder on the Host's machine.
    static QString shortPath(const QString &path, const Host &host);
    /// In its ASCII form, so that no look-alike letter hides it.
    static QString site(const QUrl &url);
    static QString remedy(const ServerStatus &status);
    /// "next try in 48 s", "signed in" and so on. Often empty.
    static QString stateDetail(const ServerStatus &status);
    /// Its folder, its state and its agents.
    static QString instance(const InstanceStatus &instance);
    /// "48 s" or "10 min", from now.
    static QString timeUntil(const QDateTime &time);
    /// "3 hours ago".
    static QString age(const QDateTime &time);
    /// "… on server1" for a remote Host, so that it is plain where something happens.
    static QString onMachine(const QString &text, const Host &host);
    /// A time of day, with the date unless that is today.
    static QString moment(const QDateTime &time);
    /// "12 calls · 1 error".
    static QString tally(const CallTally &tally);
    /// Empty while there is nothing to review.
    static QString review(const ServerView &view);
    static QString stage(Stage stage);
    static QString level(LogLevel level);

    static QString number(qsizetype number);
    /// "312" or "52.4k".
    static QString tokens(qsizetype tokens);
    /// "a, b and 5 more".
    static QString shortList(const QStringList &names, qsizetype maxNamed = 8);
    /// "312 ms", "10.0 s" or "2.5 min".
    static QString duration(Duration duration);
    /// "+4 utility tools": those for resources and prompts, which agents get besides the servers' own.
    static QString utilityTools(qsizetype count);
    /// "3 of 26 tools enabled · +4 utility tools · about 0.9k tokens".
    static QString exposure(const ExposureTotals &totals);

    /// Text that is no JSON, such as a message that was cut, is shown as it is.
    static QString indentedJson(const QString &text);

    /// Tooltips guess at rich text, so whatever a server or a config supplies goes through this.
    static QString plainToolTip(const QString &text);
};

} // namespace patchbay
