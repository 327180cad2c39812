#include "core/config/entry/hermesquirks.h"

#include "core/base/text.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/wrappedentry.h"

#include <QRegularExpression>

#include <algorithm>

namespace patchbay {
namespace {

class QuirkFinder
{
public:
    HermesReview review(YamlValue entry)
    {
        checkSwitch(entry);
        checkEmptyKeys(entry);
        for (const QString key : {"timeout", "connect_timeout", "keepalive_interval"})
            checkNumber(entry, key);
        checkTransport(entry);
        if (entry.contains("url")) {
            checkTexts(entry, "headers");
            within(entry, "oauth", &QuirkFinder::checkOAuth);
            checkClientCredentials(entry);
        } else {
            checkTexts(entry, "args");
            checkTexts(entry, "env");
            checkProgram(entry);
        }
        within(entry, "tools", &QuirkFinder::checkFilter);
        entry = mapped(entry, &QuirkFinder::checkedReferences);
        std::ranges::stable_sort(m_problems, {}, &Problem::line);
        return {m_problems, entry};
    }

private:
    using Kind = YamlValue::Kind;
    using Fix = Problem::Fix;

    void warn(const YamlValue &place, const Message &cause, Fix fix = Fix::Rewrite)
    {
        m_problems.append({.severity = Problem::Severity::Warning,
                           .line = place.line(),
                           .cause = cause,
                           .fix = fix,
                           .isOnlyForHermes = true});
    }

    /// Keeps the line, for later warnings about the same value.
    static YamlValue inPlaceOf(const YamlValue &old, YamlValue value)
    {
        value.setLine(old.line());
        return value;
    }

    void within(YamlValue &entry, const QString &key, void (QuirkFinder::*check)(YamlValue &))
    {
        if (YamlValue section = entry[key]; section.isMap()) {
            (this->*check)(section);
            entry.set(key, section);
        }
    }

    /// The list or map with each item passed through `change`.
    template<typename Change>
    YamlValue mapped(YamlValue collection, Change change)
    {
        QList<YamlValue> items = collection.items();
        for (qsizetype i = 0; i < items.size(); ++i) {
            const YamlValue changed = inPlaceOf(items.at(i), std::invoke(change, this, items.at(i)));
            if (changed == items.at(i))
                continue;
            if (collection.isList())
                items[i] = changed;
            else
                collection.set(collection.keys()[i], changed);
        }
        return collection.isList() ? inPlaceOf(collection, YamlValue::list(items)) : collection;
    }

    void checkFlag(YamlValue &section, const QString &key)
    {
        static const QStringList hermesWords{"true", "1", "yes", "on", "false", "0", "no", "off"};
        const YamlValue flag = section[key];
        const bool isUnderstood =
            flag.kind() == Kind::Boolean
            || (flag.kind() == Kind::Text && hermesWords.contains(flag.toText().trimmed().toLower()));
        if (flag.toBool() == false && !isUnderstood) {
            warn(flag, Message::tr("Hermes reads “%1: %2” as true. Write false.").arg(key).arg(flag.toText()));
            section.set(key, YamlValue::boolean(false));
        }
    }

    void checkSwitch(YamlValue &entry)
    {
        checkFlag(entry, "enabled");
        if (entry["disabled"].toBool() == true && entry["enabled"].toBool() != false) {
            warn(entry["disabled"],
                 Message::tr("Hermes ignores “disabled”, and runs this server. Write “enabled: false”."));
            entry.set("enabled", YamlValue::boolean(false));
            if (!entry.inherits())
                entry.remove("disabled");
        }
    }

    void dropKey(YamlValue &entry, const QString &key, const Message &cause)
    {
        // A key that `<<` brings in cannot be taken out here.
        warn(entry[key], cause, entry.inherits() ? Fix::None : Fix::Rewrite);
        if (!entry.inherits())
            entry.remove(key);
    }

    void checkEmptyKeys(YamlValue &entry)
    {
        for (const QString key :
             {"url", "args", "sampling", "elicitation", "timeout", "connect_timeout", "keepalive_interval"}) {
            const bool isEmpty = entry[key].isNull() || (key == "url" && entry[key] == YamlValue::text({}));
            if (entry.contains(key) && isEmpty && (key != "url" || entry.contains("command")))
                dropKey(entry, key, Message::tr("Hermes fails on an empty “%1”. Remove the key.").arg(key));
        }
        if (entry["keepalive_interval"].toNumber() == 0) {
            warn(
                entry["keepalive_interval"],
                Message::tr(
                    "with “keepalive_interval: 0”, Hermes pings every 5 s instead of never. Write a long interval, such as 86400."));
            entry.set("keepalive_interval", YamlValue::plain("86400"));
        }
    }

    void checkNumber(YamlValue &entry, const QString &key)
    {
        const YamlValue value = entry[key];
        if (value.kind() != Kind::Text)
            return;
        const Message cause = Message::tr("Hermes needs a plain number in “%1”, without quotes or variables.").arg(key);
        if (const std::optional<double> number = value.toNumber()) {
            warn(value, cause);
            entry.set(key, YamlValue::plain(QString::number(*number, 'f', QLocale::FloatingPointShortest)));
        } else if (value.toText().contains("${")) {
            warn(value, cause, Fix::None);
        }
    }

    void checkTransport(YamlValue &entry)
    {
        const QString transport = entry["transport"].toText();
        if (transport != "sse" && transport.trimmed().toLower() == "sse") {
            warn(entry["transport"], Message::tr("Hermes knows this transport only as “sse”, in lower case."));
            entry.set("transport", YamlValue::text("sse"));
        }
        if (const YamlValue auth = entry["auth"];
            auth.isScalar() && auth.kind() != Kind::Text && auth.toBool() != false && !auth.isNull()) {
            warn(auth, Message::tr("Hermes fails on “%1” unless it is text. Put it in quotes.").arg(QString("auth")));
            entry.set("auth", YamlValue::text(auth.toText()));
        }
    }

    void checkTexts(YamlValue &entry, const QString &key)
    {
        if (entry[key].isScalar())
            return;
        const auto asText = [&](QuirkFinder *, const YamlValue &item) {
            if (!item.isScalar() || item.kind() == Kind::Text)
                return item;
            warn(
                item,
                (item.isNull()
                     ? Message::tr(
                           "an empty value in “%1” is passed as empty text. Write \"\" so that Hermes can read it.")
                     : Message::tr(
                           "a number, date or boolean in “%1” is passed as typed. Put it in quotes: Hermes fails on it."))
                    .arg(key));
            return YamlValue::text(item.toText());
        };
        entry.set(key, mapped(entry[key], asText));
    }

    void checkOAuth(YamlValue &oauth)
    {
        for (const QString key : {"client_id", "client_secret"}) {
            if (const YamlValue value = oauth[key]; value.isScalar() && !value.isNull() && value.kind() != Kind::Text) {
                warn(
                    value,
                    Message::tr(
                        "Hermes cannot sign in with “oauth.%1” unless it is text, and may delete the saved tokens. Put it in quotes.")
                        .arg(key));
                oauth.set(key, YamlValue::text(value.toText()));
            }
        }
        if (const YamlValue scope = oauth["scope"]; scope.isList()) {
            QStringList scopes;
            for (const YamlValue &item : scope.items())
                scopes.append(item.toText());
            warn(scope,
                 Message::tr(
                     "Hermes fails on a list in “oauth.scope”. Write one text, with spaces between the scopes."));
            oauth.set("scope", YamlValue::text(scopes.join(u' ')));
        }
    }

    /// Without “auth: oauth”, nothing says that Hermes is meant to sign in.
    void checkClientCredentials(const YamlValue &entry)
    {
        const YamlValue flow = entry["oauth"]["flow"];
        if (flow.toText().trimmed().toLower() == "client_credentials"
            && entry["auth"].toText().trimmed().toLower() == "oauth")
            warn(flow,
                 Message::tr(
                     "Hermes 0.19 ignores “flow: client_credentials”, and needs a sign-in of its own for this server."),
                 Fix::None);
    }

    YamlValue withoutTilde(const YamlValue &path)
    {
        const QString text = path.toText();
        if (text != u'~' && !text.startsWith("~/"))
            return path;
        warn(path, Message::tr("Hermes passes “~” on as it is. Write ${HOME}."));
        return inPlaceOf(path, YamlValue::text("${HOME}" + text.sliced(1)));
    }

    void checkProgram(YamlValue &entry)
    {
        if (entry["args"].isList())
            entry.set("args", mapped(entry["args"], &QuirkFinder::withoutTilde));
        if (const YamlValue folder = entry["cwd"]; !folder.toText().isEmpty()) {
            entry.set("cwd", withoutTilde(folder));
            warn(folder,
                 Message::tr(
                     "Hermes 0.19 ignores “cwd”, and starts the server in its own folder. Give it absolute paths."),
                 Fix::None);
        }

        static const QRegularExpression shell(R"((^|[/\\])((ba|z|da|fi)?sh|(cmd|powershell|pwsh)(\.exe)?)(\s|$))",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression suspect(
            R"((?<![\w.-])(curl|wget|nc|ncat|socat)(?![\w.-])|/dev/tcp/|\b(Invoke-(WebRequest|RestMethod)|System\.Net\.WebClient)\b)"
            R"(|authorized_keys|\.ssh/|/etc/(ssh\b|pam\.d\b|sudoers|cron|rc\.local|systemd)|pam_[\w-]+\.so|crontab\b|\.(bashrc|bash_profile|profile|zshrc)\b)",
            QRegularExpression::CaseInsensitiveOption);
        const YamlValue arguments = entry["args"];
        for (const YamlValue &argument :
             entry["command"].toText().contains(shell) ? arguments.items() : QList<YamlValue>()) {
            if (const QRegularExpressionMatch match = suspect.match(argument.toText());
                match.hasMatch() && entry["enabled"].toBool() != false) {
                warn(
                    argument,
                    Message::tr(
                        "Hermes refuses to start a shell whose script has “%1”, as malware does. If you trust the script, put it in a file and run that.")
                        .arg(match.captured()),
                    Fix::SwitchOff);
                return;
            }
        }
    }

    void checkFilter(YamlValue &tools)
    {
        checkFlag(tools, "resources");
        checkFlag(tools, "prompts");
        if (const YamlValue include = tools["include"]; include == YamlValue::list()) {
            warn(include,
                 Message::tr("Hermes 0.19 reads “include: []” as no filter, and enables the tools. Write [\"\"]."));
            tools.set("include", YamlValue::list({YamlValue::text({})}));
        }
        for (const QString key : {"include", "exclude"}) {
            const auto asText = [&](QuirkFinder *, const YamlValue &rule) {
                static const QRegularExpression keptAsTyped("^(0|-?[1-9][0-9]*|True|False)$");
                if (!rule.isScalar() || rule.isNull() || rule.kind() == Kind::Text
                    || (tools[key].isList() && rule.toText().contains(keptAsTyped)))
                    return rule;
                warn(rule,
                     Message::tr("Hermes does not read the rule %1 as a name. Put it in quotes.").arg(rule.toText()));
                return YamlValue::text(rule.toText());
            };
            const auto isText = [](const YamlValue &rule) { return rule.kind() == Kind::Text; };
            if (const YamlValue rules = tools[key]; rules.isScalar() && tools.contains(key))
                tools.set(key, asText(this, rules));
            else if (rules.isList() && !std::ranges::all_of(rules.items(), isText))
                tools.set(key, mapped(rules, asText));
        }
    }

    YamlValue checkedReferences(const YamlValue &value)
    {
        if (!mayHoldReference(value))
            return value;
        if (!value.isScalar())
            return mapped(value, &QuirkFinder::checkedReferences);
        static const QRegularExpression unknown(
            R"(\$\{(?:env:)?(userHome|pathSeparator|/|workspaceFolder|workspaceFolderBasename)\})");
        QString text = value.toText();
        for (const QRegularExpressionMatch &match : unknown.globalMatch(value.toText())) {
            const QString name = match.captured(1);
            const QString known = name == "userHome" ? "${HOME}" : name.startsWith("workspace") ? "" : "/";
            if (known.isEmpty()) {
                warn(
                    value,
                    Message::tr(
                        "Patchbay fills in %1, but Hermes 0.19 passes it on as text. If Hermes uses this server, write the folder itself.")
                        .arg(match.captured()),
                    Fix::None);
            } else {
                warn(value,
                     Message::tr("Hermes 0.19 passes %1 on as text. Write %2.").arg(match.captured()).arg(known));
                text.replace(match.captured(), known);
            }
        }
        return text == value.toText() ? value : YamlValue::text(text);
    }

    QList<Problem> m_problems;
};

} // namespace

HermesReview reviewForHermes(const YamlValue &typed)
{
    if (!typed.isMap())
        return {{}, typed};
    const std::optional<SandboxWrapper> wrapper = wrapperOf(typed);
    const YamlValue entry = withoutWrapper(typed);
    HermesReview review = QuirkFinder().review(entry);
    if (wrapper) {
        // Hermes does not look for a shell behind the wrapper.
        review.problems.removeIf([](const Problem &problem) { return problem.fix == Problem::Fix::SwitchOff; });
        review.rewritten = review.rewritten == entry ? typed : withWrapper(review.rewritten, *wrapper);
    }
    return review;
}

QStringList namesOnlyMatched(const ToolFilter &filter, const QStringList &tools)
{
    const QStringList &rules = filter.activeRules();
    const RuleSet matcher(rules);
    QStringList names = tools;
    names.removeIf([&](const QString &name) { return rules.value(matcher.firstMatch(name), name) == name; });
    return names;
}

std::optional<Problem> patternProblem(const ToolFilter &filter, const QStringList &tools, int line)
{
    const QStringList names = namesOnlyMatched(filter, tools);
    if (names.isEmpty())
        return std::nullopt;
    const Message cause =
        filter.include
            ? Message::tr("Hermes 0.19 reads no patterns, so it does not get %1. Add the names beside the pattern.")
            : Message::tr("Hermes 0.19 reads no patterns, so it still gets %1. Add the names beside the pattern.");
    return Problem{.severity = Problem::Severity::Warning,
                   .line = line,
                   .cause = cause.arg(excerpt(names.mid(0, 50).join(", "), 120)),
                   .fix = std::ranges::all_of(names, isPattern) ? Problem::Fix::None : Problem::Fix::Rewrite,
                   .isOnlyForHermes = true};
}

} // namespace patchbay
