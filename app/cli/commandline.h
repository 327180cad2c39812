#pragma once

#include "app/cli/invocation.h"

namespace patchbay {

struct Verb
{
    QString name;
    QString syntax; ///< What follows the name.
    Message summary;
    qsizetype minOperands;
    qsizetype maxOperands;
    QStringList options;       ///< Besides those that every verb takes.
    void (*run)(Invocation &); ///< Null for the sandbox's wrapper, which main() runs before it sets anything up.
    enum class Role {
        UsesEngine,
        UsesOneServer,
        Examines,
        Serves,
        RunsEngine,
        NeedsNoHost,
        UsesEngineForRegistry
    } role = Role::UsesEngine;
};

/// The grammar of `patchbay-cli`. Options may stand before or after the verb.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::CommandLine)

public:
    CommandLine();

    /// Fails on wrong usage, unless help or the version was asked for.
    Status parse(const QStringList &arguments);

    const QCommandLineParser &parser() const { return m_parser; }
    /// Null if none was given.
    const Verb *verb() const { return m_verb; }
    /// Whether the verb needs an engine that knows `agents.yaml`.
    bool needsAccess() const;
    /// For the verb, if one was given.
    QString help() const;

private:
    Status checkAgainstVerb() const;

    QCommandLineParser m_parser;
    const Verb *m_verb = nullptr;
};

} // namespace patchbay
