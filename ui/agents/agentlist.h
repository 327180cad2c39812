#pragma once

#include "ui/widgets/tableview.h"

#include <QWidget>

namespace patchbay {

class AgentListModel;

/// `connectWanted` gets the row whose Connect button was clicked.
TableView *agentList(AgentListModel *model, std::function<void(int row)> connectWanted);

/// The first letters of an agent's title on a tinted square, as its row has them.
class AgentAvatar final : public QWidget
{
    Q_OBJECT

public:
    AgentAvatar();

    void setTitle(const QString &title);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
};

} // namespace patchbay
