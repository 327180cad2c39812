#include "ui/form/draftsaver.h"

#include "models/secrets/draftvariables.h"
#include "models/secrets/variablemodel.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

namespace {

/// Empty if only this server uses the variable.
QStringList whoElseUses(const VariableInfo &variable, const QString &server)
{
    QStringList others = variable.servers;
    others.removeAll(server);
    QStringList sentences = VariableModel::otherUses(variable);
    if (!others.isEmpty())
        sentences.prepend(DraftSaver::tr("It is also used by %1.").arg(Format::shortList(others)));
    if (variable.source == VariableInfo::Source::DotEnv && isProviderKeyName(variable.name))
        sentences.append(DraftSaver::tr("Other programs that read .env may use this variable."));
    else if (variable.source != VariableInfo::Source::DotEnv && variable.source != VariableInfo::Source::Missing)
        sentences.append(DraftSaver::tr("It is set outside .env. A value in .env would be used instead."));
    return sentences;
}

} // namespace

DraftSaver::DraftSaver(Host &host, QWidget *dialog)
    : QObject(dialog)
    , m_host(host)
    , m_dialog(dialog)
{}

void DraftSaver::save(const DraftEdit &edit)
{
    const NamedValues typed =
        edit.base && edit.moveSecrets ? keysTypedOverVariables(*edit.base, edit.draft) : NamedValues();
    if (typed.isEmpty()) {
        send(edit, {});
        return;
    }
    m_host.send(ReadVariables{}, this, [this, edit, typed](const Result<QList<VariableInfo>> &variables) {
        if (variables)
            decide(edit, typed, *variables);
        else
            emit finished(variables.error());
    });
}

void DraftSaver::decide(const DraftEdit &edit, const NamedValues &typed, const QList<VariableInfo> &variables)
{
    const QString server = edit.base.value_or(EntryDraft()).name;
    NamedValues own;
    NamedValues all;
    QStringList paragraphs;
    for (const auto &key : typed) {
        const auto variable = std::ranges::find(variables, key.first, &VariableInfo::name);
        if (variable == variables.end())
            continue;
        all.append(key);
        if (const QStringList uses = whoElseUses(*variable, server); uses.isEmpty())
            own.append(key);
        else
            paragraphs.append(tr("The key that you replaced comes from %1.").arg(key.first) + u' ' + uses.join(u' '));
    }
    if (paragraphs.isEmpty()) {
        send(edit, own);
        return;
    }
    emit asked();
    ask(m_dialog, tr("Where should the new key be used?"), paragraphs.join("\n\n"),
        {{"keyForThisServer", tr("Only this server"), [this, edit, own] { send(edit, own); }},
         {"keyForAll", tr("Everywhere"), [this, edit, all] { send(edit, all); }}});
}

void DraftSaver::send(DraftEdit edit, const NamedValues &replaced)
{
    const auto finish = [this](const Result<EditReceipt> &receipt) { emit finished(receipt); };
    if (replaced.isEmpty()) {
        m_host.send(SaveServer{edit}, this, finish);
        return;
    }
    edit.draft = withVariablesKept(edit.base.value_or(EntryDraft()), edit.draft, replaced);
    m_host.send(SaveServerAndVariables{edit, replaced}, this, finish);
}

} // namespace patchbay
