#pragma once

#include "core/config/entry/entrydraft.h"

/// The `${NAME}` references in a server's form: showing the keys behind them, and noticing a key typed over one.
namespace patchbay {

QStringList variablesIn(EntryDraft draft);

/// Shows keys in place of their references, and knows how to put the references back.
class RevealedKeys
{
public:
    /// Fills in those of `values` that are secrets and fit on one line.
    EntryDraft fillIn(EntryDraft draft, const NamedValues &values);
    /// The draft with a reference wherever a key that was filled in still stands.
    EntryDraft withReferences(EntryDraft draft) const;

private:
    QMap<std::pair<QString, QString>, QString> m_typed; ///< By a value's name and its text as shown.
    QMap<QString, QString> m_keys;                      ///< By variable.
};

/// New keys that stand where `base` has a reference.
NamedValues keysTypedOverVariables(const EntryDraft &base, EntryDraft draft);
/// The draft with the references of `base` again, where one of these keys stands.
EntryDraft withVariablesKept(const EntryDraft &base, EntryDraft draft, const NamedValues &keys);

/// Whether the name is one that Patchbay or Hermes gives to a server's secret, which no other program looks for.
bool isServerSecretName(const QString &variable);
/// Whether the name belongs to a service whose key Hermes reads from `.env` by itself.
bool isProviderKeyName(const QString &variable);

} // namespace patchbay
