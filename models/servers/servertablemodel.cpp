#include "models/servers/servertablemodel.h"

#include "models/common/format.h"
#include "models/servers/serverpurpose.h"
#include "models/servers/signinstore.h"

namespace patchbay {

namespace {

QStringList badgeTexts(const ServerStatus &status)
{
    QStringList texts;
    for (const Message &badge : status.badges)
        texts.append(badge.toString());
    return texts;
}

} // namespace

ServerTableModel::ServerTableModel(ServerStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
{
    connect(&store, &ServerStore::namesChanged, this, &ServerTableModel::mergeRows);
    connect(&store, &ServerStore::serverChanged, this, &ServerTableModel::updateRow);
    connect(&store, &ServerStore::timePassed, this, [this] {
        for (int row = 0; row < rowCount(); ++row) {
            if (m_rows[row].status.retryTime)
                emit dataChanged(index(row, ServerColumn), index(row, ServerColumn),
                                 {ViewRole, Qt::AccessibleTextRole});
        }
    });
    mergeRows();
}

void ServerTableModel::followSignIns(const SignInStore &signIns)
{
    m_signIns = &signIns;
    connect(&signIns, &SignInStore::changed, this, [this](const QString &name) {
        for (int row = 0; row < rowCount(); ++row) {
            if (m_rows[row].status.name == name)
                emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    });
}

bool ServerTableModel::isSigningIn(const ServerStatus &status) const
{
    const SignInView *signIn = m_signIns ? m_signIns->find(status.name) : nullptr;
    return signIn && !signIn->failure;
}

/// A server that is connected stays so during a new sign-in.
QString ServerTableModel::stateText(const ServerStatus &status) const
{
    return isSigningIn(status) && status.state != ServerState::Connected ? tr("Signing in")
                                                                         : Format::state(status.state);
}

QString ServerTableModel::shownSecondLine(const ServerStatus &status) const
{
    if (!isSigningIn(status))
        return secondLine(status);
    return m_signIns->find(status.name)->prompt ? tr("Signing in: waiting for your approval in the browser.")
                                                : tr("Signing in…");
}

void ServerTableModel::mergeRows()
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (m_store.find(m_rows[row].status.name))
            continue;
        beginRemoveRows({}, row, row);
        m_purposes.remove(m_rows.takeAt(row).status.name);
        endRemoveRows();
    }
    for (int row = 0; row < m_store.names().size(); ++row) {
        const QString &name = m_store.names()[row];
        const auto found = std::find_if(m_rows.cbegin() + row, m_rows.cend(),
                                        [&](const ServerView &view) { return view.status.name == name; });
        const int from = int(found - m_rows.cbegin());
        if (found == m_rows.cend()) {
            beginInsertRows({}, row, row);
            m_rows.insert(row, *m_store.find(name));
            endInsertRows();
        } else if (from != row) {
            beginMoveRows({}, from, from, {}, row);
            m_rows.move(from, row);
            endMoveRows();
        }
    }
}

void ServerTableModel::updateRow(const QString &name)
{
    const int row = int(m_store.names().indexOf(name));
    const ServerView previous = std::exchange(m_rows[row], *m_store.find(name));
    if (previous.status.target != m_rows[row].status.target || previous.status.identity != m_rows[row].status.identity)
        m_purposes.remove(name);
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

QVariant ServerTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ServerView &view = m_rows[index.row()];
    const ServerStatus &status = view.status;
    const auto column = Column(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return text(view, column);
    case Qt::CheckStateRole:
        return column == SwitchColumn ? QVariant(status.enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ToolTipRole:
        return Format::plainToolTip(toolTip(view, column));
    case Qt::AccessibleTextRole:
        return accessibleText(view, column);
    case NameRole:
        return status.name;
    case SortRole:
        return sortKey(view, column);
    case SearchRole:
        return QStringList{status.name, status.target, purpose(status), Format::state(status.state), secondLine(status)}
            .join(u'\n');
    case SecondLineRole:
        return shownSecondLine(status);
    case SigningInRole:
        return isSigningIn(status);
    case ViewRole:
        return QVariant::fromValue(view);
    case PurposeRole:
        return shownSecondLine(status) == status.target ? purpose(status) : QString();
    default:
        return {};
    }
}

QString ServerTableModel::purpose(const ServerStatus &status) const
{
    auto known = m_purposes.constFind(status.name);
    if (known == m_purposes.cend())
        known = m_purposes.insert(status.name, purposeOf(status));
    return *known;
}

QString ServerTableModel::text(const ServerView &view, Column column) const
{
    const ServerStatus &status = view.status;
    const QString unknown = tr("–");
    switch (column) {
    case ServerColumn:
        return status.name;
    case StatusColumn:
        return stateText(status);
    case ToolsColumn:
        return status.tools.isKnown() ? tr("%L1 / %L2").arg(view.totals.ownExposed).arg(view.totals.ownTools) : unknown;
    case CostColumn:
        if (status.remedy() != Remedy::None)
            return Format::remedy(status);
        return status.tools.isKnown() ? Format::tokens(view.totals.tokens) : unknown;
    case LatencyColumn:
        return status.latency ? Format::duration(*status.latency) : unknown;

    default:
        return {};
    }
}

QVariant ServerTableModel::sortKey(const ServerView &view, Column column) const
{
    using enum ServerState;
    static const QList byUrgency{Failed, Invalid, NeedsSignIn, Starting, Waiting, Connected, Standby, Off};
    switch (column) {
    case SwitchColumn:
        return !view.status.enabled;
    case StatusColumn:
        return byUrgency.indexOf(view.status.state);
    case ToolsColumn:
        return view.totals.ownExposed;
    case CostColumn:
        return view.totals.tokens;
    case LatencyColumn:
        return qint64(view.status.latency.value_or(Duration(-1)).count());
    default:
        return text(view, column);
    }
}

QString ServerTableModel::toolTip(const ServerView &view, Column column) const
{
    if (column == ServerColumn || column == StatusColumn)
        return (QStringList{shownSecondLine(view.status)} + badgeTexts(view.status) + warnings(view)).join(u'\n');
    if (column == ToolsColumn && view.status.toolsSeen)
        return tr("%1, last loaded %2").arg(accessibleText(view, column), Format::age(*view.status.toolsSeen));
    return view.status.tools.isKnown() && (column == ToolsColumn || column == CostColumn) ? accessibleText(view, column)
                                                                                          : QString();
}

QString ServerTableModel::accessibleText(const ServerView &view, Column column) const
{
    const ServerStatus &status = view.status;
    switch (column) {
    case SwitchColumn:
        return tr("Enable %1").arg(status.name);
    case ServerColumn:
        return (QStringList{status.name, stateText(status), shownSecondLine(status), Format::stateDetail(status)}
                + badgeTexts(status))
            .join(", ");
    case ToolsColumn:
        return tr("%L1 of %Ln tool(s) enabled", nullptr, int(view.totals.ownTools)).arg(view.totals.ownExposed);
    case CostColumn:
        return status.remedy() != Remedy::None ? text(view, column) : tr("About %L1 tokens").arg(view.totals.tokens);
    case MenuColumn:
        return tr("Actions for %1").arg(status.name);
    default:
        return text(view, column);
    }
}

bool ServerTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != SwitchColumn)
        return false;
    m_store.setEnabled(m_rows[index.row()].status.name, value.toInt() == Qt::Checked);
    return true;
}

QVariant ServerTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("On"), tr("Server"), tr("Status"), tr("Tools"), tr("Latency"), tr("Tokens")}.value(
            section);
    if (role == Qt::TextAlignmentRole)
        return int((section >= ToolsColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && section == CostColumn)
        return tr("About how many tokens the enabled tools add to each request to the model");
    if (role == Qt::ToolTipRole && section == LatencyColumn)
        return tr("The fastest round trip on this connection");
    return {};
}

Qt::ItemFlags ServerTableModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == SwitchColumn);
}

QString ServerTableModel::secondLine(const ServerStatus &status)
{
    if (status.remedy() == Remedy::AllowHost) {
        const QString refusal =
            tr("Blocked by the sandbox: %1.").arg(QLocale().createSeparatedList(status.refusedHosts.mid(0, 5)));
        return status.error ? refusal + u' ' + status.error->message.toString() : refusal;
    }
    if (status.error)
        return status.error->message.toString();
    if (status.wantsSignIn() && status.signIn.missingScopes.isEmpty())
        return tr("The server lists its tools, but you are not signed in.");
    if (status.wantsSignIn())
        return tr("A call needs the scope “%1”, which this sign-in does not include.")
            .arg(status.signIn.missingScopes.join(u' '));
    return status.startupOutput.isEmpty() ? status.target : status.startupOutput;
}

QStringList ServerTableModel::warnings(const ServerView &view)
{
    const ServerStatus &status = view.status;
    QStringList texts;
    for (const Problem &problem : status.problems) {
        if (problem.severity == Problem::Severity::Warning)
            texts.append(problem.message().toString());
    }
    for (const Message &degradation : status.degradations)
        texts.append(degradation.toString());
    if (view.totals.toReview > 0)
        texts.append(Format::review(view));
    return texts;
}

ServerFilterModel::ServerFilterModel(ServerTableModel &servers, QObject *parent)
    : QSortFilterProxyModel(parent)
{
    setSortRole(ServerTableModel::SortRole);
    setSortCaseSensitivity(Qt::CaseInsensitive);
    setFilterRole(ServerTableModel::SearchRole);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
    setSourceModel(&servers);
}

} // namespace patchbay
