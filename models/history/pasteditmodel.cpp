#include "models/history/pasteditmodel.h"

#include "core/base/limits.h"
#include "models/common/format.h"

namespace patchbay {

namespace {

QString labelOf(PastEdit::State state)
{
    switch (state) {
    case PastEdit::State::Applied:
        return PastEditModel::tr("Applied");
    case PastEdit::State::Superseded:
        return PastEditModel::tr("Modified later");
    case PastEdit::State::Undone:
        return PastEditModel::tr("Undone");
    }
    return {};
}

} // namespace

PastEditModel::PastEditModel(Host &host, QObject *parent)
    : FetchingModel(host, Duration::zero(), parent)
{
    connect(&host, &Host::configChanged, this, &PastEditModel::startOver);
}

void PastEditModel::fetch()
{
    request(ReadPastEdits{}, [this](const Result<QList<PastEdit>> &edits) {
        m_problem = edits ? Message() : edits.error().message;
        if (edits)
            mergeNewestFirst(m_edits, edits->mid(0, limits::pastEdits));
    });
}

QVariant PastEditModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PastEdit &edit = m_edits[index.row()];
    if (role == StateRole)
        return QVariant::fromValue(edit.state);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    return QStringList{Format::moment(edit.time), edit.summary.toString(), edit.server, labelOf(edit.state)}.at(
        index.column());
}

QVariant PastEditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Time"), tr("Change"), tr("Server"), tr("Status")}.value(section);
    return role == Qt::TextAlignmentRole ? QVariant(int(Qt::AlignLeft | Qt::AlignVCenter)) : QVariant();
}

} // namespace patchbay
