#include "models/common/format.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/text.h"
#include "models/common/serverstore.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace patchbay {

QString Format::state(ServerState state)
{
    switch (state) {
    case ServerState::Off:
        return tr("Off");
    case ServerState::Invalid:
        return tr("Invalid");
    case ServerState::Waiting:
        return tr("Waiting");
    case ServerState::Starting:
        return tr("Starting");
    case ServerState::Connected:
        return tr("Connected");
    case ServerState::Standby:
        return tr("Standby");
    case ServerState::NeedsSignIn:
        return tr("Sign-in needed");
    case ServerState::Failed:
        return tr("Failed");
    }
    Q_UNREACHABLE();
}

QString Format::transport(TransportKind transport)
{
    return transport == TransportKind::Stdio  ? tr("stdio")
           : transport == TransportKind::Http ? tr("HTTP")
                                              : tr("HTTP+SSE");
}

QString Format::permission(Permission permission)
{
    return permission == Permission::Allow ? tr("Allow") : permission == Permission::Ask ? tr("Ask") : tr("Block");
}

QString Format::shortPath(const QString &path, const Host &host)
{
    const ConfigStatus &config = host.config();
    if (!config.shortFile.startsWith(u'~'))
        return path;
    const QString home = config.file.left(config.file.size() - config.shortFile.size() + 1);
    return path.startsWith(home + u'/') ? u'~' + path.sliced(home.size()) : path;
}

QString Format::effect(ToolEffect effect)
{
    return effect == ToolEffect::ReadOnly      ? tr("Read")
           : effect == ToolEffect::Destructive ? tr("Destructive")
                                               : tr("Write");
}

QString Format::site(const QUrl &url)
{
    const QString site = url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded);
    return url.scheme() == "https" ? site : tr("%1 (not encrypted)").arg(site);
}

QString Format::remedy(const ServerStatus &status)
{
    switch (status.remedy()) {
    case Remedy::Retry:
        return status.retryTime ? tr("Retry now") : tr("Retry");
    case Remedy::Edit:
        return tr("Edit");
    case Remedy::SignIn:
        return tr("Sign in");
    case Remedy::SetVariables:
        return tr("Set key…");
    case Remedy::AllowHost:
        return tr("Allow…");
    case Remedy::None:
        break;
    }
    return {};
}

QString Format::stateDetail(const ServerStatus &status)
{
    if (!status.instances.isEmpty())
        return tr("%n project(s)", nullptr, int(status.instances.size()));
    if (status.retryTime)
        return tr("retrying in %1").arg(timeUntil(*status.retryTime));

    return status.signIn.signedIn && status.state != ServerState::NeedsSignIn ? tr("signed in") : QString();
}

QString Format::instance(const InstanceStatus &instance)
{
    const QString summary =
        tr("%1: %2, for %3").arg(withoutControls(instance.folder), state(instance.state), instance.agents.join(", "));
    return instance.error ? summary + u'\n' + instance.error->message.toString() : summary;
}

QString Format::timeUntil(const QDateTime &time)
{
    const qint64 seconds = std::max<qint64>(0, (QDateTime::currentDateTimeUtc().msecsTo(time) + 500) / 1000);
    return seconds < 100 ? tr("%1 s").arg(seconds) : tr("%1 min").arg((seconds + 30) / 60);
}

QString Format::age(const QDateTime &time)
{
    const auto minutes = int(time.secsTo(QDateTime::currentDateTimeUtc()) / 60);
    if (minutes < 60)
        return minutes < 1 ? tr("just now") : tr("%n minute(s) ago", nullptr, minutes);
    return minutes < 48 * 60 ? tr("%n hour(s) ago", nullptr, minutes / 60)
                             : tr("%Ln day(s) ago", nullptr, minutes / 60 / 24);
}

QString Format::onMachine(const QString &text, const Host &host)
{
    const QString &destination = host.link().ssh.destination;
    return destination.isEmpty() ? text : tr("%1 on %2").arg(text, destination);
}

QString Format::moment(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    return QLocale().toString(local, local.date() == QDate::currentDate() ? "HH:mm:ss" : tr("d MMM HH:mm:ss"));
}

QString Format::tally(const CallTally &tally)
{
    return tr("%Ln call(s)", nullptr, int(tally.calls)) + "  ·  " + tr("%Ln error(s)", nullptr, int(tally.failures));
}

QString Format::review(const ServerView &view)
{
    const int count = int(view.totals.toReview);
    return count == 0 ? QString()
           : view.status.filter.untrusted
               ? tr("%Ln new or changed tool(s), blocked for agents until you accept.", nullptr, count)
               : tr("%Ln tool(s) changed since first seen. Agents get the new definitions.", nullptr, count);
}

QString Format::stage(Stage stage)
{
    switch (stage) {
    case Stage::Config:
        return tr("Read the config");
    case Stage::Program:
        return tr("Find the program");
    case Stage::Start:
        return tr("Start the program");
    case Stage::Route:
        return tr("Check for a proxy");
    case Stage::Reach:
        return tr("Reach the server");
    case Stage::Handshake:
        return tr("Handshake");
    case Stage::Tools:
        return tr("List tools");
    case Stage::Resources:
        return tr("List resources");
    case Stage::Prompts:
        return tr("List prompts");
    }
    Q_UNREACHABLE();
}

QString Format::level(LogLevel level)
{
    switch (level) {
    case LogLevel::Debug:
        return tr("Debug");
    case LogLevel::Info:
        return tr("Info");
    case LogLevel::Warning:
        return tr("Warning");
    case LogLevel::Error:
        return tr("Error");
    }
    Q_UNREACHABLE();
}

QString Format::number(qsizetype number)
{
    return QLocale().toString(number);
}

QString Format::tokens(qsizetype tokens)
{
    return tokens < 1000 ? number(tokens)
                         : tr("%1k").arg(QLocale().toString(double(tokens) / 1000, 'f', tokens < 100'000 ? 1 : 0));
}

QString Format::shortList(const QStringList &names, qsizetype maxNamed)
{
    const QString named = excerpt(names.mid(0, maxNamed).join(", "), 40 * maxNamed);
    return names.size() <= maxNamed ? named : tr("%1 and %2 more").arg(named, number(names.size() - maxNamed));
}

QString Format::duration(Duration duration)
{
    const qint64 count = duration.count();
    if (count < 1000)
        return count < 1 ? tr("<1 ms") : tr("%1 ms").arg(count);
    return count < 99'950 ? tr("%1 s").arg(QLocale().toString(double(count) / 1000, 'f', 1))
                          : tr("%1 min").arg(QLocale().toString(double(count) / 60'000, 'f', 1));
}

QString Format::utilityTools(qsizetype count)
{
    return tr("+%Ln utility tool(s)", nullptr, int(count));
}

QString Format::exposure(const ExposureTotals &totals)
{
    QStringList facts{tr("%L1 of %Ln tool(s) enabled", nullptr, int(totals.ownTools)).arg(totals.ownExposed)};
    if (totals.registered > totals.ownExposed)
        facts.append(utilityTools(totals.registered - totals.ownExposed));
    facts.append(tr("about %1 tokens").arg(tokens(totals.tokens)));
    return facts.join("  ·  ");
}

QString Format::indentedJson(const QString &text)
{
    constexpr qsizetype maxShownLength = 70'000;
    const Result<RawJson> json = RawJson::scan(text.left(maxShownLength).toUtf8());
    return withoutControls(json ? QString::fromUtf8(json->indented()).left(4 * maxShownLength)
                                : text.left(maxShownLength));
}

QString Format::plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

} // namespace patchbay
