#include "models/secrets/variablemodel.h"

#include "models/common/format.h"

namespace patchbay {

namespace {

QString usersOfVariable(const VariableInfo &variable)
{
    QStringList users = variable.servers;
    for (const QString &section : variable.sections)
        users.append(VariableModel::tr("%1 (config.yaml)").arg(section));
    for (const QString &line : variable.dotEnvUsers)
        users.append(VariableModel::tr("%1 (.env)").arg(line));
    return users.isEmpty() ? VariableModel::tr("No server") : users.join(", ");
}

} // namespace

VariableModel::VariableModel(Host &host, QObject *parent)
    : FetchingModel(host, Duration::zero(), parent)
{
    connect(&host, &Host::configChanged, this, &VariableModel::startOver);
}

QString VariableModel::sourceText(VariableInfo::Source source)
{
    switch (source) {
    case VariableInfo::Source::DotEnv:
        return ".env";
    case VariableInfo::Source::Environment:
        return tr("Environment");
    case VariableInfo::Source::SecretsCommand:
        return tr("Secrets command");
    case VariableInfo::Source::Missing:
        return tr("Missing");
    }
    return {};
}

QStringList VariableModel::otherUses(const VariableInfo &variable)
{
    QStringList sentences;
    if (!variable.sections.isEmpty())
        sentences.append(tr("It is also used in config.yaml, under %1.").arg(Format::shortList(variable.sections)));
    if (!variable.dotEnvUsers.isEmpty())
        sentences.append(tr("It is also used in .env, by %1.").arg(Format::shortList(variable.dotEnvUsers)));
    return sentences;
}

void VariableModel::fetch()
{
    request(ReadVariables{}, [this](const Result<QList<VariableInfo>> &variables) {
        m_isLoaded = true;
        m_problem = variables ? Message() : variables.error().message;
        if (variables)
            merge(*variables);
    });
}

/// Both lists are ordered by name. Rows that stay keep their selection.
void VariableModel::merge(const QList<VariableInfo> &latest)
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!std::ranges::binary_search(latest, m_variables[row].name, std::less(), &VariableInfo::name)) {
            beginRemoveRows({}, row, row);
            m_variables.removeAt(row);
            endRemoveRows();
        }
    }
    for (int row = 0; row < latest.size(); ++row) {
        if (row == rowCount() || m_variables[row].name != latest[row].name) {
            beginInsertRows({}, row, row);
            m_variables.insert(row, latest[row]);
            endInsertRows();
        } else if (m_variables[row] != latest[row]) {
            m_variables[row] = latest[row];
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    }
}

int VariableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_variables.size());
}

QVariant VariableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const VariableInfo &variable = m_variables[index.row()];
    if (role == VariableRole)
        return QVariant::fromValue(variable);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    const QString text =
        QStringList{variable.name, sourceText(variable.source), usersOfVariable(variable)}.at(index.column());
    return role == Qt::ToolTipRole ? Format::plainToolTip(text) : text;
}

QVariant VariableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Variable"), tr("Source"), tr("Used by")}.value(section);
    return role == Qt::TextAlignmentRole ? QVariant(int(Qt::AlignLeft | Qt::AlignVCenter)) : QVariant();
}

} // namespace patchbay
